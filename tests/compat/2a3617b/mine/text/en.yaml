title: Mine
status: "Score {score}, {clock} s left"
