"""The pictures of Hot Words."""
