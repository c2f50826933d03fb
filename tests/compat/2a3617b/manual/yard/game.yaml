# yard/game.yaml
include: [common]
camera: {view: top}
controls: {left: LEFT, right: RIGHT, drop: SPACE}
legend: {".": common/floor}
timers: {storm: 2}
rules:
  - {when: {timer_ended: storm}, do: {detonate: bomb}}
  - {when: {blew_up: bomb}, do: [{remove: self}, win]}
