# A release's folder holds users' files, whose own tests run in a process of their own.
collect_ignore = ["2a3617b"]
