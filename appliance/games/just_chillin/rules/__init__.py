"""The rules of Just Chillin: pure, and importing none of their neighbours."""
