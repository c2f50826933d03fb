"""The other engines, each used in the way that its documentation gives for speed."""
