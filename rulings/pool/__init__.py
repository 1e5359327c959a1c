"""Making the bundled pool from the games' real card lists. It needs no site."""
