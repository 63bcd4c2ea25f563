"""What Am I? Three clues, each easier and worth less. Ring first, if you dare."""
