format: 1
scenarios:
- name: recording 1
  level: random
  difficulty: normal
  seed: 3
  players: 1
  script: forward+run*23 turn:30+forward:0.63+right:0.78+run turn:30+forward+right:0.36+run turn:30+forward+run
    forward+run*6 forward:0.9+run forward:0.84+run forward+run*11 forward:0.89+run forward:0.82+run forward+run*11
    forward:0.88+run forward:0.8+run forward+run*11 forward:0.87+run forward:0.77+run turn:30+forward:0.6+right:0.8+run
    turn:30+forward+right:0.4+run turn:30+forward+run forward+run*19 turn:-30+forward:0.58+left:0.81+run turn:-30+forward+left:0.41+run
    turn:-30+forward+run forward+run*21 forward:0.87+run turn:-30+forward:0.58+left:0.81+run turn:-30+forward+left:0.41+run
    turn:-30+forward+run forward+run*19 turn:30+forward:0.62+right:0.79+run turn:30+forward+right:0.37+run turn:30+forward+run
    forward+run*8 forward:0.84+run forward+run*11 forward:0.89+run forward:0.81+run turn:-30+back:0.79+left:0.62+run
    turn:-30+back:0.37+left+run turn:-30+forward:0.14+left+run turn:-30+forward:0.62+left:0.79+run turn:-30+forward+left:0.38+run
    turn:-30+forward+run forward+run*16 turn:-30+forward:0.62+left:0.79+run turn:-30+forward+left:0.37+run turn:-30+forward+run
    forward+run*6 forward:0.89+run forward+run*12 forward:0.86+run turn:-30+forward:0.61+left:0.8+run turn:-30+forward+left:0.39+run
    turn:-30+forward+run forward+run*6 forward:0.88+run forward+run*24 forward:0.89+run forward+run*12 turn:-30+forward:0.64+left:0.77+run
    turn:-30+forward+left:0.35+run turn:-30+forward+run forward+run*6 forward:0.84+run forward+run*11 forward:0.89+run
    forward:0.81+run forward+run*11 forward:0.88+run forward+run*12 forward:0.85+run forward+run*11 forward:0.9+run
    forward:0.82+run forward+run*11 forward:0.88+run forward:0.79+run turn:30+forward:0.57+right:0.82+run turn:30+forward+right:0.42+run
    turn:30+forward+run forward+run*9 forward:0.9+run forward+run*12 turn:-30+forward:0.6+left:0.8+run turn:-30+forward+left:0.39+run
    turn:-30+forward+run forward+run*8 forward:0.88+run forward+run*12 forward:0.84+run turn:30+forward:0.58+right:0.82+run
    turn:30+forward+right:0.42+run turn:30+forward+run forward+run*47 turn:-30+forward:0.59+left:0.81+run turn:-30+forward+left:0.41+run
    turn:-30+forward+run forward+run*21 forward:0.88+run forward+run*24 forward:0.89+run forward+run*24 forward:0.9+run
    turn:-30+forward:0.6+left:0.8+run turn:-30+forward+left:0.39+run turn:-30+forward+run forward+run*6 forward:0.9+run
    forward+run*12 turn:-30+forward:0.64+left:0.77+run turn:-30+forward+left:0.35+run turn:-30+forward+run forward+run*5
    forward:0.9+run forward:0.84+run forward+run*11 forward:0.89+run forward:0.81+run turn:30+forward:0.58+right:0.81+run
    turn:30+forward+right:0.41+run turn:30+forward+run forward+run*9 forward:0.87+run forward+run*12 turn:30+forward:0.63+right:0.78+run
    turn:30+forward+right:0.36+run turn:30+forward+run forward+run*6 forward:0.85+run forward+run*11 forward:0.9+run
    forward:0.83+run turn:-30+forward:0.58+left:0.82+run turn:-30+forward+left:0.42+run turn:-30+forward+run forward+run*22
    turn:30+forward:0.59+right:0.81+run turn:30+forward+right:0.41+run turn:30+forward+run forward+run*21 forward:0.86+run
    forward+run*24 forward:0.88+run forward+run*24 forward:0.89+run forward+run*24 forward:0.9+run forward+run*12
    forward:0.86+run forward+run*12 turn:-30+forward:0.6+left:0.8+run turn:-30+forward+left:0.39+run turn:-30+forward+run
    forward+run*8 forward:0.89+run forward+run*12 forward:0.86+run forward+run*24 forward:0.87+run forward+run*12
    forward:0.83+run forward+run*11 forward:0.89+run turn:30+forward:0.61+right:0.79+run turn:30+forward+right:0.38+run
    turn:30+forward+run forward+run*8 forward:0.88+run forward:0.79+run forward+run*11 forward:0.87+run turn:30+forward:0.64+right:0.77+run
    turn:30+forward+right:0.35+run turn:30+forward+run forward+run*5 forward:0.89+run forward:0.81+run forward+run*11
    forward:0.88+run forward+run*12 forward:0.84+run forward+run*11 forward:0.89+run forward:0.82+run turn:-30+forward:0.58+left:0.82+run
    turn:-30+forward+left:0.42+run turn:-30+forward+run forward+run*9 forward:0.88+run forward+run*12 turn:30+forward:0.6+right:0.8+run
    turn:30+forward+right:0.39+run turn:30+forward+run forward+run*8 forward:0.89+run forward+run*12 forward:0.85+run
    turn:-30+forward:0.58+left:0.81+run turn:-30+forward+left:0.41+run turn:-30+forward+run forward+run*21 forward:0.9+run
    turn:-30+forward:0.61+left:0.79+run turn:-30+forward+left:0.38+run turn:-30+forward+run forward+run*6 forward:0.89+run
    forward+run*12 turn:30+forward:0.62+right:0.79+run turn:30+forward+right:0.37+run turn:30+forward+run forward+run*8
    forward:0.85+run forward+run*11 forward:0.9+run forward:0.83+run forward+run*11 forward:0.88+run forward:0.8+run
    forward+run*11 forward:0.87+run forward:0.78+run forward+run*11 forward:0.86+run forward+run*11 forward:0.9+run
    forward:0.84+run forward+run*11 forward:0.9+run forward:0.83+run forward+run*11 forward:0.88+run forward:0.8+run
    turn:-30+forward:0.59+left:0.81+run turn:-30+forward+left:0.41+run turn:-30+forward+run forward+run*9 forward:0.87+run
    forward+run*24 forward:0.88+run forward+run*24 forward:0.89+run forward+run*12 forward:0.86+run turn:-30+forward:0.59+left:0.81+run
    turn:-30+forward+left:0.41+run turn:-30+forward+run forward+run*69 turn:-30+forward:0.63+left:0.78+run turn:-30+forward+left:0.36+run
    turn:-30+forward+run forward+run*6 forward:0.87+run forward+run*12 forward:0.84+run turn:30+forward:0.58+right:0.81+run
    turn:30+forward+right:0.41+run turn:30+forward+run forward+run*47 turn:30+forward:0.61+right:0.79+run turn:30+forward+right:0.38+run
    turn:30+forward+run forward+run*6 forward:0.9+run forward+run*12 turn:-30+forward:0.62+left:0.79+run turn:-30+forward+left:0.37+run
    turn:-30+forward+run forward+run*8 forward:0.85+run forward+run*11 forward:0.89+run forward:0.83+run forward+run*11
    forward:0.88+run forward:0.8+run forward+run*11 forward:0.87+run forward:0.78+run turn:30+forward:0.58+right:0.82+run
    turn:30+forward+right:0.42+run turn:30+forward+run forward+run*9 forward:0.9+run forward+run*12 turn:30+forward:0.63+right:0.78+run
    turn:30+forward+right:0.36+run turn:30+forward+run forward+run*6 forward:0.86+run forward+run*11 forward:0.9+run
    forward:0.83+run turn:-30+back:0.79+left:0.61+run turn:-30+back:0.38+left+run turn:-30+forward:0.13+left+run
    turn:-30+forward:0.6+left:0.8+run turn:-30+forward+left:0.39+run turn:-30+forward+run forward+run*16 turn:-30+forward:0.62+left:0.79+run
    turn:-30+forward+left:0.37+run turn:-30+forward+run forward+run*6 forward:0.89+run forward+run*12 forward:0.86+run
    turn:-30+forward:0.61+left:0.79+run turn:-30+forward+left:0.38+run turn:-30+forward+run forward+run*6 forward:0.87+run
    forward+run*24 forward:0.88+run forward+run*12 turn:30+forward:0.61+right:0.79+run turn:30+forward+right:0.38+run
    turn:30+forward+run forward+run*8 forward:0.87+run forward+run*11 forward:0.9+run forward:0.84+run turn:-30+forward:0.6+left:0.8+run
    turn:-30+forward+left:0.4+run turn:-30+forward+run forward+run*9 forward:0.84+run forward+run*11 forward:0.9+run
    forward+run*12 forward:0.87+run forward+run*12 turn:-30+forward:0.65+left:0.76+run turn:-30+forward+left:0.34+run
    turn:-30+forward+run forward+run*5 forward:0.89+run forward:0.81+run forward+run*11 forward:0.88+run forward:0.79+run
    turn:30+forward:0.58+right:0.82+run turn:30+forward+right:0.42+run turn:30+forward+run forward+run*9 forward:0.89+run
    forward+run*24 forward:0.9+run forward+run*37 turn:30+forward:0.63+right:0.78+run turn:30+forward+right:0.36+run
    turn:30+forward+run forward+run*6 forward:0.85+run forward+run*11 forward:0.9+run forward:0.82+run forward+run*11
    forward:0.89+run forward+run*12 forward:0.86+run forward+run*11 forward:0.9+run forward:0.83+run forward+run*11
    forward:0.89+run forward:0.8+run forward+run*11 forward:0.87+run forward+run*12 forward:0.84+run forward+run*11
    forward:0.89+run forward:0.81+run forward+run*11 forward:0.88+run turn:30+forward:0.64+right:0.77+run turn:30+forward+right:0.34+run
    turn:30+forward+run forward+run*5 forward:0.89+run forward:0.81+run forward+run*11 forward:0.88+run forward+run*12
    forward:0.84+run forward+run*11 forward:0.89+run forward:0.82+run turn:-30+forward:0.58+left:0.81+run turn:-30+forward+left:0.41+run
    turn:-30+forward+run forward+run*9 forward:0.87+run forward+run*24 forward:0.88+run forward+run*24 forward:0.89+run
    forward+run*24 forward:0.9+run forward+run*12 forward:0.87+run turn:30+forward:0.57+right:0.82+run turn:30+forward+right:0.42+run
    turn:30+forward+run forward+run*22 turn:-30+forward:0.57+left:0.82+run turn:-30+forward+left:0.42+run turn:-30+forward+run
    forward+run*21 turn:-30+forward:0.64+left:0.77+run turn:-30+forward+left:0.35+run turn:-30+forward+run forward+run*6
    forward:0.85+run forward+run*11 forward:0.89+run forward:0.82+run turn:30+forward:0.59+right:0.81+run turn:30+forward+right:0.41+run
    turn:30+forward+run forward+run*9 forward:0.86+run forward+run*24 forward:0.87+run forward+run*12 turn:-30+forward:0.61+left:0.79+run
    turn:-30+forward+left:0.38+run turn:-30+forward+run forward+run*8 forward:0.87+run forward+run*12 forward:0.83+run
    forward+run*11 forward:0.89+run forward:0.81+run forward+run*11 forward:0.87+run forward:0.78+run turn:30+forward:0.57+right:0.82+run
    turn:30+forward+right:0.42+run turn:30+forward+run forward+run*9 forward:0.9+run forward+run*62 turn:30+forward:0.62+right:0.78+run
    turn:30+forward+right:0.37+run turn:30+forward+run forward+run*6 forward:0.87+run forward+run*12 forward:0.83+run
    turn:-30+forward:0.58+left:0.82+run turn:-30+forward+left:0.42+run turn:-30+forward+run forward+run*22 turn:-30+forward:0.6+left:0.8+run
    turn:-30+forward+left:0.39+run turn:-30+forward+run forward+run*17 forward+run+jump forward+run turn:30+forward:0.62+right:0.79+run
    turn:30+forward+right:0.37+run turn:30+forward+run forward+run*8 forward:0.85+run forward+run*11 forward:0.9+run
    forward:0.83+run turn:30+forward:0.62+right:0.78+run turn:30+forward+right:0.37+run turn:30+forward+run forward+run*18
    forward:0.88+run turn:-30+forward:0.59+left:0.81+run turn:-30+forward+left:0.4+run turn:-30+forward+run forward+run*9
    forward:0.88+run forward+run*12 turn:30+forward:0.62+right:0.79+run turn:30+forward+right:0.37+run turn:30+forward+run
    forward+run*8 forward:0.86+run forward+run*11 forward:0.9+run forward:0.83+run forward+run*11 forward:0.89+run
    forward:0.81+run forward+run*11 forward:0.87+run forward:0.79+run forward+run*11 forward:0.86+run forward+run*11
    forward:0.9+run forward:0.84+run turn:30+forward:0.63+right:0.78+run turn:30+forward+right:0.36+run turn:30+forward+run
    forward+run*5 forward:0.9+run forward+run*12 forward:0.87+run turn:30+forward:0.62+right:0.79+run turn:30+forward+right:0.37+run
    turn:30+forward+run forward+run*6 forward:0.86+run forward+run*24 forward:0.87+run forward+run*12 turn:-30+forward:0.61+left:0.79+run
    turn:-30+forward+left:0.38+run turn:-30+forward+run forward+run*8 forward:0.87+run forward+run*12 forward:0.84+run
    forward+run*11 forward:0.89+run forward:0.81+run forward+run*11 forward:0.88+run forward+run*12 forward:0.84+run
    forward+run*11 forward:0.89+run forward:0.82+run forward+run*11 forward:0.88+run forward:0.79+run forward+run*11
    forward:0.87+run turn:30+forward:0.61+right:0.79+run turn:30+forward+right:0.38+run turn:30+forward+run forward+run*8
    forward:0.89+run forward:0.81+run forward+run*11 forward:0.87+run forward:0.78+run turn:30+forward:0.6+right:0.8+run
    turn:30+forward+right:0.4+run turn:30+forward+run forward+run*19 turn:-30+back:0.82+left:0.58+run turn:-30+back:0.42+left+run
    turn:-30+forward:0.09+left+run turn:-30+forward:0.57+left:0.82+run turn:-30+forward+left:0.42+run turn:-30+forward+run
    forward+run*16 turn:-30+forward:0.61+left:0.79+run turn:-30+forward+left:0.38+run turn:-30+forward+run forward+run*7
    forward:0.84+run forward+run*11 forward:0.9+run forward+run*12 forward:0.87+run forward+run*12 turn:30+forward:0.62+right:0.79+run
    turn:30+forward+right:0.38+run turn:30+forward+run forward+run*8 forward:0.87+run forward+run*12 forward:0.84+run
    turn:-30+forward:0.6+left:0.8+run turn:-30+forward+left:0.4+run turn:-30+forward+run forward+run*9 forward:0.84+run
    forward+run*11 forward:0.9+run forward+run*12 forward:0.87+run forward+run*12 forward:0.83+run turn:30+forward:0.57+right:0.82+run
    turn:30+forward+right:0.42+run turn:30+forward+run forward+run*22 turn:-30+forward:0.59+left:0.81+run turn:-30+forward+left:0.41+run
    turn:-30+forward+run forward+run*21 forward:0.87+run turn:30+forward:0.57+right:0.82+run turn:30+forward:0.9+right:0.43+run
    turn:30+forward+run forward+run*22 turn:30+forward:0.58+right:0.81+run turn:30+forward+right:0.41+run turn:30+forward+run
    forward+run*20 turn:-30+forward:0.57+left:0.83+run turn:-30+forward:0.9+left:0.43+run turn:-30+forward+run forward+run*21
    turn:30+forward:0.62+right:0.79+run turn:30+forward+right:0.37+run turn:30+forward+run forward+run*7 forward:0.9+run
    forward:0.84+run forward+run*11 forward:0.89+run forward:0.81+run turn:-30+forward:0.59+left:0.81+run turn:-30+forward+left:0.41+run
    turn:-30+forward+run forward+run*9 forward:0.87+run forward+run*24 forward:0.88+run forward+run*24 forward:0.89+run
    forward+run*12 forward:0.85+run turn:-30+forward:0.59+left:0.81+run turn:-30+forward+left:0.41+run turn:-30+forward+run
    forward+run*19 turn:30+forward:0.61+right:0.79+run turn:30+forward+right:0.38+run turn:30+forward+run forward+run*8
    forward:0.85+run forward+run*11 forward:0.9+run forward:0.83+run turn:-30+forward:0.58+left:0.81+run turn:-30+forward+left:0.41+run
    turn:-30+forward+run forward+run*9 forward:0.87+run forward+run*12 turn:-30+forward:0.62+left:0.79+run turn:-30+forward+left:0.37+run
    turn:-30+forward+run forward+run*6 forward:0.87+run forward+run*12 forward:0.83+run forward+run*11 forward:0.9+run
    forward+run*12 forward:0.86+run forward+run*24 forward:0.88+run forward+run*12 forward:0.84+run forward+run*11
    forward:0.9+run turn:30+forward:0.61+right:0.79+run turn:30+forward+right:0.38+run turn:30+forward+run forward+run*8
    forward:0.88+run forward+run*12 forward:0.85+run forward+run*11 forward:0.9+run forward:0.83+run forward+run*11
    forward:0.89+run forward:0.8+run forward+run*11 forward:0.87+run forward+run*12 forward:0.84+run turn:-30+forward:0.59+left:0.81+run
    turn:-30+forward+left:0.41+run turn:-30+forward+run forward+run*9 forward:0.85+run forward+run*24 forward:0.87+run
    forward+run*24 forward:0.88+run forward+run*12 turn:30+forward:0.62+right:0.79+run turn:30+forward+right:0.37+run
    turn:30+forward+run forward+run*8 forward:0.86+run forward+run*11 forward:0.9+run forward:0.84+run forward+run*11
    forward:0.89+run forward:0.82+run forward+run*11 forward:0.88+run forward:0.79+run turn:-30+forward:0.58+left:0.82+run
    turn:-30+forward+left:0.42+run turn:-30+forward+run forward+run*9 forward:0.89+run forward+run*24 forward:0.9+run
    forward+run*12 turn:30+forward:0.61+right:0.79+run turn:30+forward+right:0.38+run turn:30+forward+run forward+run*8
    forward:0.86+run forward+run*11 forward:0.9+run forward:0.83+run turn:30+forward:0.61+right:0.79+run turn:30+forward+right:0.38+run
    turn:30+forward+run forward+run*18 forward:0.9+run forward+run*12 forward:0.86+run forward+run*12 turn:-30+forward:0.6+left:0.8+run
    turn:-30+forward+left:0.39+run turn:-30+forward+run forward+run*8 forward:0.89+run forward+run*12 forward:0.85+run
    forward+run*11 forward:0.9+run forward:0.83+run forward+run*11 forward:0.89+run forward+run*12 forward:0.86+run
    forward+run*11 forward:0.9+run forward:0.83+run turn:-30+forward:0.6+left:0.8+run turn:-30+forward+left:0.4+run
    turn:-30+forward+run forward+run*6 forward:0.9+run forward+run*24 forward:0.9+run forward+run*12 turn:30+forward:0.61+right:0.79+run
    turn:30+forward+right:0.38+run turn:30+forward+run forward+run*8 forward:0.86+run forward+run*12 forward:0.83+run
    turn:30+forward:0.6+right:0.8+run turn:30+forward+right:0.39+run turn:30+forward+run forward+run*6 forward:0.88+run
    forward+run*24 forward:0.89+run forward+run*12 turn:-30+forward:0.61+left:0.79+run turn:-30+forward+left:0.38+run
    turn:-30+forward+run forward+run*8 forward:0.87+run forward+run*12 forward:0.84+run turn:-30+forward:0.61+left:0.8+run
    turn:-30+forward+left:0.39+run turn:-30+forward+run forward+run*6 forward:0.9+run forward+run*112 turn:-30+forward:0.64+left:0.77+run
    turn:-30+forward+left:0.34+run turn:-30+forward+run forward+run*5 forward:0.9+run forward:0.84+run forward+run*11
    forward:0.89+run forward:0.82+run turn:30+forward:0.59+right:0.81+run turn:30+forward+right:0.41+run turn:30+forward+run
    forward+run*9 forward:0.87+run forward+run*12 turn:-30+forward:0.61+left:0.8+run turn:-30+forward+left:0.39+run
    turn:-30+forward+run forward+run*8 forward:0.88+run forward+run*12 forward:0.85+run forward+run*11 forward:0.9+run
    forward:0.82+run forward+run*11 forward:0.88+run forward+run*12 forward:0.85+run forward+run*11 forward:0.9+run
    forward:0.82+run forward+run*11 forward:0.89+run forward+run*12 forward:0.86+run forward+run*11 forward:0.9+run
    forward:0.83+run forward+run*11 forward:0.89+run turn:-30+forward:0.64+left:0.77+run turn:-30+forward+left:0.34+run
    turn:-30+forward+run forward+run*5 forward:0.89+run forward:0.8+run forward+run*11 forward:0.87+run turn:30+forward:0.62+right:0.79+run
    turn:30+forward+right:0.37+run turn:30+forward+run forward+run*8 forward:0.88+run forward:0.8+run forward+run*11
    forward:0.87+run forward:0.78+run turn:30+forward:0.6+right:0.8+run turn:30+forward+right:0.39+run turn:30+forward+run
    forward+run*19 turn:-30+forward:0.58+left:0.81+run turn:-30+forward+left:0.41+run turn:-30+forward+run forward+run*21
    forward:0.88+run turn:-30+forward:0.59+left:0.81+run turn:-30+forward+left:0.41+run turn:-30+forward+run forward+run*19
    turn:30+forward:0.62+right:0.79+run turn:30+forward+right:0.37+run turn:30+forward+run forward+run*8 forward:0.84+run
    forward+run*11 forward:0.89+run forward:0.81+run turn:30+forward:0.61+right:0.8+run turn:30+forward+right:0.39+run
    turn:30+forward+run forward+run*19 turn:-30+forward:0.59+left:0.81+run turn:-30+forward+left:0.41+run turn:-30+forward+run
    forward+run*21 forward:0.88+run turn:-30+forward:0.59+left:0.81+run turn:-30+forward+left:0.4+run turn:-30+forward+run
    forward+run*19 turn:30+forward:0.61+right:0.79+run turn:30+forward+right:0.38+run turn:30+forward+run forward+run*8
    forward:0.85+run forward+run*11 forward:0.9+run forward:0.83+run turn:-30+forward:0.59+left:0.81+run turn:-30+forward+left:0.41+run
    turn:-30+forward+run forward+run*9 forward:0.86+run forward+run*12 turn:-30+forward:0.62+left:0.78+run turn:-30+forward+left:0.37+run
    turn:-30+forward+run forward+run*6 forward:0.86+run forward+run*12 turn:30+forward:0.62+right:0.79+run turn:30+forward+right:0.37+run
    turn:30+forward+run forward+run*8 forward:0.87+run forward:0.78+run forward+run*11 forward:0.86+run forward+run*11
    forward:0.9+run forward:0.84+run forward+run*11 forward:0.89+run forward:0.81+run turn:-30+forward:0.59+left:0.81+run
    turn:-30+forward+left:0.41+run turn:-30+forward+run forward+run*9 forward:0.87+run forward+run*12 turn:30+forward:0.61+right:0.79+run
    turn:30+forward+right:0.38+run turn:30+forward+run forward+run*8 forward:0.88+run forward+run*12 forward:0.85+run
    forward+run*11 forward:0.9+run forward:0.82+run forward+run*11 forward:0.88+run forward+run*12 forward:0.85+run
    forward+run*8
  expect:
    outcome: win
    p1.Position:
      x: 23.62
      y: 25.985
- name: recording 2
  level: random
  difficulty: easy
  seed: 11
  players: 1
  script: forward:0.4+look:0.5*60 forward*21 jump*36 turn_left*51 jump*31 forward+turn:3.25*13 forward:0.4+look:0.5*11
    jump*71 forward:0.4+look:0.5*43 forward+run*24 forward*9 forward:0.4+look:0.5*48 forward+turn:3.25*35 jump*11
    forward+turn:3.25*76 left*18 jump*35 turn_left*38 forward+turn:3.25*8 forward:0.4+look:0.5*40 forward*10 left*82
    jump*36
  expect:
    outcome: null
    p1.Position:
      x: 1.25
      y: 1.75
- name: recording 3
  level: tutorial
  difficulty: normal
  seed: 4
  players: 1
  script: forward+run*23 turn:30+forward:0.63+right:0.78+run turn:30+forward+right:0.36+run turn:30+forward+run
    forward+run*6 forward:0.9+run forward:0.84+run forward+run*11 forward:0.89+run forward:0.82+run turn:30+forward:0.62+right:0.78+run
    turn:30+forward+right:0.37+run turn:30+forward+run forward+run*18 forward:0.88+run turn:-30+back:0.8+left:0.6+run
    turn:-30+back:0.4+left+run turn:-30+forward:0.11+left+run turn:-30+forward:0.59+left:0.81+run turn:-30+forward+left:0.4+run
    turn:-30+forward+run forward+run*16 turn:-30+forward:0.61+left:0.79+run turn:-30+forward+left:0.38+run turn:-30+forward+run
    forward+run*19 forward:0.88+run turn:30+forward:0.59+right:0.81+run turn:30+forward+right:0.4+run turn:30+forward+run
    forward+run*21 forward:0.88+run forward+run*12 forward:0.88+run forward+run*12 turn:30+forward:0.64+right:0.77+run
    turn:30+forward+right:0.34+run turn:30+forward+run forward+run*5 forward:0.9+run forward:0.82+run forward+run+jump
    forward+run*10 forward:0.88+run forward:0.8+run forward+run*11 forward:0.87+run forward:0.78+run turn:-30+forward:0.57+left:0.82+run
    turn:-30+forward+left:0.42+run turn:-30+forward+run forward+run*9 forward:0.9+run forward+run*12 turn:-30+forward:0.62+left:0.78+run
    turn:-30+forward+left:0.36+run turn:-30+forward+run forward+run*6 forward:0.87+run turn:-30+back+left:0.38+run
    turn:-30+back:0.61+left:0.8+run turn:-30+back:0.13+left+run turn:-30+forward:0.39+left+run turn:-30+forward:0.8+left:0.6+run
    turn:-30+forward+run forward+run*3 turn:30+forward:0.63+right:0.77+run turn:30+forward+right:0.35+run turn:30+forward+run
    forward+run*6 forward:0.87+run forward+run*12 forward:0.84+run turn:-30+forward:0.59+left:0.8+run turn:-30+forward+left:0.4+run
    turn:-30+forward+run forward+run*9 forward:0.84+run turn:30+forward:0.58+right:0.82+run turn:30+forward+right:0.42+run
    turn:30+forward+run forward+run*68
  expect:
    outcome: win
    p1.Position:
      x: 1.97
      y: 5.418
- name: recording 4
  level: tutorial
  difficulty: normal
  seed: 12
  players: 1
  script: forward+run*41 forward:0.4+look:0.5*9 forward+turn:3.25*12 turn_left*97 forward*65 turn_left*43 forward:0.4+look:0.5*5
    left*33 forward+turn:3.25*19 jump*11 forward+turn:3.25*6 forward*6 left*39 forward*29 left*18 turn_left*6 jump*19
    forward:0.4+look:0.5*33 turn_left*40 forward+run*109 forward+turn:3.25*6 turn_left*40 left*11 forward+run*45
    left*23
  expect:
    outcome: null
    p1.Position:
      x: 4.706
      y: 1.25
