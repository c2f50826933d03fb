format: 1
scenarios:
- name: recording 1
  level: delivery
  seed: 3
  players: 1
  script: right*3 up right down left*2 down*2 left up*2 left up right*2
  expect:
    outcome: win
    counters:
      moves: 17
    p1.Position:
      x: 4.5
      y: 1.5
- name: recording 2
  level: delivery
  seed: 11
  players: 1
  script: right*2 up left right left*3 right left undo right down*2 left down up left right down left undo up*2
    left down right up left down*2 up undo right left right up*3 right left right*2 undo right down right left down
    left*2 up down*2 undo down up right up*2
  expect:
    outcome: null
    counters:
      moves: 50
    p1.Position:
      x: 3.5
      y: 1.5
- name: recording 3
  level: corner
  seed: 4
  players: 1
  script: down*2 right up*2 right*2 down*4 left*2 up*3 down*3 right*2 up*2 left right down*2 left*2 up*2
  expect:
    outcome: win
    counters:
      moves: 31
    p1.Position:
      x: 2.5
      y: 3.5
- name: recording 4
  level: corner
  seed: 12
  players: 1
  script: down right up left down*2 right*2 left down undo up down up down right left right left down up undo up*3
    down left right up left down*2 undo right up right left*2 right*2 left*2 down undo down*2 right up down up*2
    right*2 down undo left right down*3
  expect:
    outcome: null
    counters:
      moves: 50
    p1.Position:
      x: 4.5
      y: 4.5
- name: recording 5
  level: swap
  seed: 5
  players: 1
  script: right*2 up right*2 up*2 left*2 down left down up left*2 right*3 up right*2 down*2 left*2 down left*2 down
    left up*3 down left up down right down right*2 up right up left*3
  expect:
    outcome: win
    counters:
      moves: 47
    p1.Position:
      x: 2.5
      y: 2.5
- name: recording 6
  level: swap
  seed: 13
  players: 1
  script: down up down left up right*2 left*2 right undo up left up right down*2 right left right*2 undo left right
    left right left up*2 left down right undo right down right down right up down up down up undo left up down right
    left right up left*2 right undo right left right left down
  expect:
    outcome: null
    counters:
      moves: 50
    p1.Position:
      x: 2.5
      y: 5.5
- name: recording 7
  level: pillars
  seed: 6
  players: 1
  script: up right*2 down*2 left down left up right*2 up*2 left*4 down left*2 down*2 right*2 up right*2 up down
    left*2 up left*2 up*2 right*2 down right*2 up right*2 down left*2 right*2 down*2 left down left up*2 down left*2
    up
  expect:
    outcome: win
    counters:
      moves: 60
    p1.Position:
      x: 3.5
      y: 3.5
- name: recording 8
  level: pillars
  seed: 14
  players: 1
  script: up down*2 right left right down up left down undo right down up left right left down up*3 undo down right
    down up down up left up down*2 undo right left right left down right up left up*2 undo up right up left right*2
    left*2 right*2 undo left right*2 down*2
  expect:
    outcome: null
    counters:
      moves: 50
    p1.Position:
      x: 7.5
      y: 3.5
- name: recording 9
  level: stocktake
  seed: 7
  players: 1
  script: right up*4 right down left down*2 left*2 up left down up right up*2 left down left*2 down*2 right*2 up
    right up right*2 down*4 left*3 up*2 left*2 up*2 right*2 down up*2 right down right*2 up right*2 down left right
    down left up left*3 up left down
  expect:
    outcome: win
    counters:
      moves: 69
    p1.Position:
      x: 3.5
      y: 2.5
- name: recording 10
  level: stocktake
  seed: 15
  players: 1
  script: down left*2 right*2 up down up down left undo right left up down right left*3 up down undo up*2 right
    down left down up left right left undo up right down right left right down up down*2 undo down up right down
    up down left right up down undo down left*2 right up
  expect:
    outcome: null
    counters:
      moves: 50
    p1.Position:
      x: 5.5
      y: 5.5
