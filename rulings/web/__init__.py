"""What the public pages, the API and the desk share."""
