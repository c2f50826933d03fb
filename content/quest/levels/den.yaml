# Pip's cat, and what keeps him here.
title: $den
help: $den_help
map: |
  ####y#####t######y###
  #""ml,,$##i,"#""ml"$#
  #"C,,,""X,,,,X,,,J,"#
  #m"",,"m##,v,##,,,,,#
  #########",,,"#m~~,c#
  #p"m,,,###,,v,##~~,"#
  #",,,,,,X,,,,,,X,,"$#
  #,,P,,"m##"m,"p##"m$#
  #",>,"p##############
  #####################
legend:
  "#": rock
  t: rock_torch
  y: vein
  l: crystal_light
  '"': moss
  m: mushrooms
  ">": way_out
  C: lost_cat
terrain: floor
scenery:
  sky: ["#15112b"]
music: deep_music.wav
counters: {hammer: 1}

hud:
  - {text: $goal_foes, if: count(foe), at: top_left}
  - {text: $goal_call_cat, if: count(foe) == 0 and not cat_found, at: top_left}
  - {text: $goal_pip, if: cat_found and cat_errand < 2, at: top_left}

templates:
  floor: {Appearance: {image: cave_floor.png}}
  water: {Appearance: {image: cave_water.png}}
  way_out:
    extends: stairs
    rules:
      - when: {touched: hero}
        do: {go_to: {level: wood, at: den_mouth}}
  lost_cat:
    extends: [person, cat_look]
    rules:
      - when: {signal: talk}
        if: count(foe) == 0
        do:
          - talk: {speaker: $cat, portrait: cat.png, pages: [$cat_saved], signal: home}
        else:
          - talk: {speaker: $cat, portrait: cat.png, pages: [$cat_afraid]}
      - when: {signal: home}
        do: [{set: {cat_found: 1}}, {remove: self}]
