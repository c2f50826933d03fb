map: ["#####", "#P..#", "...K#", "#####"]
edges: {left: shore}
