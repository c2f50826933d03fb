"""One match that several browsers share: `serve --together`. Nothing here knows of sockets."""
