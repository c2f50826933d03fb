# A whole game of each level for one player, which shows that it can be won.
scenarios:
  - name: yard can be won
    level: yard
    script: >
      down*24 drop up*24 right*12 wait*110 left*12 down*60 drop up*36 right*12 wait*98 right*36 down*24 drop
      right*24 up*12 wait*110 down*12 left*48 up*24 drop right*24 down*24 right*12 wait*86 left*12 down*24 drop
      up*48 left*12 wait*86 right*12 down*48 right*48 drop up*24 right*12 wait*110 left*12 up*24 right*24 up*24 drop
      down*24 left*12 wait*110
    expect: {outcome: win}

  - name: warehouse can be won
    level: warehouse
    script: >
      down*24 drop up*24 right*12 wait*110 right*12 down*24 drop left*24 up*24 wait*98 right*24 down*24 right*24
      down*24 left*12 drop right*12 up*24 wait*110 left*24 down*12 drop up*12 right*36 wait*98 left*36 down*36 drop
      up*12 right*24 up*12 wait*98 down*12 right*24 drop left*48 down*12 wait*86 down*12 drop left*24 down*12
      wait*110 up*12 right*72 drop left*48 down*12 wait*86 down*12 right*24 drop right*24 up*24 wait*98 down*12 drop
      up*12 right*12 wait*122 left*12 up*24 right*48 drop left*48 up*12 wait*86 down*12 left*24 down*24 drop left*24
      down*24 left*12 wait*86 right*84 up*24 right*24 up*48 drop right*48 up*12 wait*86 down*36 left*24 down*24
      left*12 drop left*12 down*24 left*12 wait*98
    expect: {outcome: win}
