"""The rules of Hot Words: pure, and importing none of their neighbours."""
