scenarios:
  - name: first
    level: first
    script: right*20 right+jump*10 right*95 wait*5 up*80 wait*10 down*80 fire right*100
    expect: {outcome: win}
  - name: bare
    level: bare
    script: right*40 fire*30 left*10 jump wait*60 right*200
    expect: {outcome: win}
