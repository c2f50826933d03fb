scenarios:
  - name: a ruby is a wall, and a sapphire is not
    map: &corridor |
      .X.....
      .......
      .......
      .P.Z.R.
      #######
    script: right*60
    expect: {hero.Position: {x: 4.68}}

  - name: a knock on a switch swaps them
    map: *corridor
    script: jump*30 right*60
    expect: {hero.Position: {x: 2.68}, ruby.Door: {open: true}}

  - name: a second knock swaps them back
    map: *corridor
    script: jump*30 wait*10 jump*30 right*60
    expect: {hero.Position: {x: 4.68}}

  - name: a crystal does not shut on the hero
    map: |
      .X.
      .Z.
      ...
      .P.
      ###
    script: jump*60
    expect: {hero.Position: {x: 1.5, y: 3.575}, sapphire.Door: {open: false}}

  - name: a burr whose floor is gone falls to its end
    map: |
      X..
      ...
      ...
      P.u
      #.R
      #~~
    script: jump*60
    expect: {count: {burr: 0}, counters: {score: 100}}
