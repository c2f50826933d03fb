title: Wyprawa po latarnię
help: Ktoś ukradł wiosce latarnię. Porozmawiaj ze staruszką, a potem znajdź klucze i dalszą drogę.
village: Mchowo
mere: Czaple Jezioro
mere_help: Znajdź dwa klucze, korzystając z tratw. Ani ty, ani twoi wrogowie nie umiecie pływać.
cave: Dźwięcząca Jaskinia
cave_help: Uderz w kryształ, a słupki się zamienią.
keep: Twierdza Strażnika
keep_help: W każdym skrzydle leży klucz, a latarnia jest za dwoma zamkami.

action_strike: Miecz
action_talk: Rozmowa
talk_hint: "E: rozmawiaj lub czytaj"
gate_shuts: "Brama zamknie się za {timed_gate.Timer.seconds - timed_gate.Timer.elapsed // 60}"
warden: Strażnik
won: "W drogę! Monety: {coins}"
lantern_won: Latarnia wraca do domu!
lost: Zabrakło serc

needs_key: Zamknięte. Potrzebujesz klucza.
needs_sword: Za gęsto, by się przecisnąć. Może staruszka ma coś ostrego.
one_more_heart: O jedno serce więcej!
warden_wakes: "Strażnik: Światło zostaje u mnie!"

elder: "Staruszka: Strażnik ma naszą latarnię, Wren. Weź mój miecz i wytnij sobie drogę na wschód."
elder_again: "Staruszka: Klucz działa tylko raz. W lesie są dwa zamki, więc szukaj dwóch kluczy."
child: "Pip: Schowałem przycisk od bramy w kręgu krzaków, na południe od mostu!"
pedlar: "Kramarz: Dodatkowe serce za {self.price} monet. Pełno ich w krzakach i dzbanach."
ferryman: "Przewoźnik: Skorupnika miecz się nie ima, ale pięknie tonie. Zatop wszystkie trzy, a dam ci klucz."
miner: "Górnik: Drogę zagradza ten kolor, którym świeci kryształ. Walnij w niego."
wood_sign: Uwaga na dziki. Gdy któryś poczerwienieje, zejdź mu z drogi.
seed_sign: Odbita pestka leci tam, gdzie patrzysz.
lake_sign: Gdzie miecz nie sięgnie, tam pestka doleci.
warden_sign: Strażnika nie drasnął jeszcze żaden miecz. Mury owszem.
