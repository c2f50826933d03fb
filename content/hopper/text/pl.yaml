title: Skoczek
tagline: Ktoś ukradł Poranny Dzwon!
help: Przytrzymaj skok, aby skoczyć wyżej, ląduj na żukach i uderzaj w bloki od dołu.
extra_life: Trzy koniczynki! Dodatkowe życie!
heart_found: Ukryte serce! Dwa dodatkowe życia!
rest: Czas odsapnąć!
bell_rung: Bim, bam!
out_of_lives: Koniec żyć!
counter_clovers: Koniczynki
counter_lives: Życia
counter_secrets: Tajne kryjówki

# Levels
meadow: Koniczynowa łąka
treetops: Korony drzew
treetops_help: Wskakuj na gałęzie od dołu. Nie ląduj na czerwonych rzepach. Trzymaj skok, lądując na wrogu, aby odbić się wyżej.
lagoon: Laguna promów
lagoon_help: Króliki nie pływają. Korzystaj z promów i wind.
quarry: Stary kamieniołom
quarry_help: Nie stój na kruchych skałach i czekaj, aż prasy się podniosą.
mine: Kopalnia kryształów
mine_help: Uderz w przełącznik od dołu, a czerwone i niebieskie kryształy zamienią się rolami.
pass: Lodowa przełęcz
pass_help: Lód jest śliski, ale z rozbiegu skoczysz z niego dalej. Nie zatrzymuj się pod soplami.
sky: Ponad chmurami
sky_help: Wskocz w podmuch, a wiatr cię uniesie. Nie daj uciec trąbom powietrznym.
nest: Gniazdo Sroki
nest_help: Dzwon jest na samej górze.
hollow: Omszała jama
grotto: Lodowa grota
secret_help: Tajna kryjówka! Wrócisz tymi samymi drzwiami.

# The story
hopper: Skoczek
granny: Babcia
granny_news: Skoczku! Sroka porwała Poranny Dzwon. Jeśli nikt w niego nie zadzwoni, słońce jutro nie wstanie!
granny_errand: Jej gniazdo jest ponad chmurami. Po drodze mijasz norki naszych kuzynów, więc w każdej trochę odpocznij.
hopper_agrees: Nastaw wodę na herbatę, babciu. Wrócę na śniadanie!
mole: Kret
mole_news: Sroka? Przeleciała nad górą, a brzęczała jak garnek na schodach. Przez moją kopalnię będzie bliżej.
mole_offer: "Może coś na drogę? Marchewka kosztuje 10 monet, a trzy życia 30. Masz {coins}."
buy_lives: Trzy życia za 30 monet
buy_carrot: Marchewka za 10 monet
buy_nothing: Nie, dziękuję
magpie: Sroka
magpie_boasts: Królik? Tak wysoko? Dzwon się błyszczy, a co się błyszczy, to MOJE.
magpie_dares: Musiałbyś mi skoczyć na głowę, żeby go dostać. A ja prawie nigdy nie latam nisko!
magpie_sorry: Au! Dosyć! Bierz go sobie. Chciałam tylko, żeby coś mi śpiewało. Nikt mnie tu nie odwiedza...
hopper_forgives: To leć ze mną! Przyda nam się ranny ptaszek do dzwonienia. A teraz opuść dzwon, bo już pora na świt.

# The finale
sunrise: Głos dzwonu poniósł się nad chmurami. Słońce ziewnęło, przeciągnęło się i wstało w samą porę.
ringer: Odtąd Sroka dzwoni co rano i dwa razy dziennie poleruje dzwon. A Skoczek zdążył na śniadanie.
totals: "Koniec. Wynik: {score}. Tajne kryjówki: {secrets} z 2."
