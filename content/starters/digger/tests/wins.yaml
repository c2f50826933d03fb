# A whole game of each level for one player, which shows that it can be won.
scenarios:
  - name: antechamber can be won
    level: antechamber
    script: >
      right*36 up*45 left*24 up*45 right*168 up*45 right*12 dig_right wait right*12 left*12 down*15 dig_right wait
      right*12 left*12 down*15 left*84 down*15 left*108 up*45 left*24 up*45 right*24 up*45 left*36
    expect: {outcome: win}

  - name: rope-hall can be won
    level: rope-hall
    script: >
      left*48 up*45 left*24 right*24 up*120 left*24 right*72 down*15 left*12 right*24 dig_left wait left*24 down*15
      right*12 dig_left wait left*24 down*15 dig_right wait right*12 left*12 down*15 right*36 up*30 right*48 left*12
      right*12 dig_left wait right*12 dig_left wait left*24 dig_left wait right*60 left*36 up*75 right*48 left*24
      up*30 wait*15 down*30 left*12 right*12 left*12 right*12 up*90 left*60 down*15 left*12 right*24 dig_left wait
      left*24 right*36 up*15 wait*15 up*45 right*12
    expect: {outcome: win}

  - name: treasury can be won
    level: treasury
    script: >
      right*144 left*24 up*75 right*24 left*12 up*15 right*12 up*30 dig_left wait dig_right wait up*15 left*72 up*60
      right*72 left*132 dig_left wait left*12 dig_left wait down*15 dig_left wait left*36 right*24 dig_left wait
      left*24 up*15 down*15 left*24 right*12 up*15 left*12 up*15 left*24 up*30 left*108 right*24 up*75 left*24
      right*12 up*45 left*12 dig_right wait up*30 right*60 up*60 left*60 right*132 up*45
    expect: {outcome: win}
