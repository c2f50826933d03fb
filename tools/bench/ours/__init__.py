"""Our side: real content through the real systems and renderer."""
