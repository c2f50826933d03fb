# A whole game of each level, which shows that it can be won.
scenarios:
  - name: lane can be won
    level: lane
    script: >
      wait*36 up wait*11 up wait*11 up wait*11 up wait*11 up wait*11 right wait*11 right wait*11 right wait*11 right
      wait*11 right wait*11 up wait*11 up wait*11 up wait*11 up wait*131 up wait*11 up wait*11 left wait*11 up wait*11
      up wait*11 up wait*11 left wait*11 up wait*11 up wait*11 up wait*95 up wait*155 up wait*11 up wait*11 up wait*11
      up wait*11 up wait*11 left wait*11 left wait*11 left wait*11 left wait*11 left wait*11 up wait*11 up wait*11 up
      wait*11 up wait*11
    expect: {outcome: win}

  - name: turtle-creek can be won
    level: turtle-creek
    script: >
      wait*24 up wait*11 up wait*11 right wait*11 right wait*11 up wait*11 up wait*11 right wait*11 up wait*11 up
      wait*11 up wait*11 up wait*95 up wait*11 up wait*35 up wait*11 up wait*11 left wait*11 left wait*11 left wait*11
      left wait*11 left wait*11 up wait*11 up wait*11 up wait*23 up wait*11 up wait*11 up wait*47 up wait*11 up
      wait*11 up wait*11 up wait*35 up wait*11 up wait*11 right wait*11 up wait*11 up wait*11 up wait*47 up wait*11 up
      wait*47 up wait*11 up wait*11 up wait*71 up wait*23 up wait*11 left wait*11 up wait*11 up wait*11 up wait*11
      left wait*11 left wait*11 left wait*11 left wait*11 up wait*23 up wait*35 up wait*11 up wait*11 up wait*11 up
      wait*107 up wait*11
    expect: {outcome: win}

  - name: rush-hour can be won
    level: rush-hour
    script: >
      wait*24 up wait*11 up wait*11 up wait*11 left wait*11 up wait*11 up wait*11 up wait*11 up wait*11 right wait*11
      up wait*11 up wait*11 up wait*11 up wait*11 up wait*71 up wait*23 up wait*11 right wait*11 up wait*11 up wait*23
      left wait*11 up wait*11 up wait*11 up wait*11 up wait*11 left wait*11 up wait*11 up wait*11 up wait*11 up
      wait*35 up wait*11 up wait*11 up wait*11 up wait*11 up wait*11 up wait*11 up wait*11 up wait*11 up wait*11 right
      wait*11 right wait*11 right wait*11 up wait*47 up wait*47 up wait*71 up wait*11 up wait*35 up wait*71 up wait*11
      left wait*11 up wait*11 up wait*11 up wait*11 up wait*11 left wait*11 left wait*11 left wait*11 left wait*11
      left wait*11 up wait*11 up wait*11 up wait*11 up wait*23 up wait*47 up wait*11 down wait*11 up wait*47 up
      wait*11 up wait*11
    expect: {outcome: win}
