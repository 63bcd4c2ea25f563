"""The pictures of Just Chillin."""
