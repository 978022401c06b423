"""Serving the app: the launch, the network address, and the front that shares the server out."""
