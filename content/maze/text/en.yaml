title: Maze
help: Collect every key, open the doors and step into the portal. You can jump over the imps!
status: "Lives: {p1.Health.points} | Keys: {p1.Inventory.keys}"
won: Maze complete!
lost: The maze wins
portal_open: The portal has opened!
needs_red: You need the red key (triangle)
needs_blue: You need the blue key (ring)
needs_green: You need the green key (square)
random: A random maze
tutorial: Tutorial
