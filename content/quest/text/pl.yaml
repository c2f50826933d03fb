title: Wyprawa po latarnię
tagline: Ktoś ukradł światło.
help: Dymek pojawia się nad tymi, z którymi porozmawiasz, i nad tym, co przeczytasz lub otworzysz.
action_strike: Cios
action_talk: Rozmowa
won: Latarnia wróciła do domu!
lost: Zabrakło serc

the_end: Tej nocy latarnia znów zapłonęła nad Mchowem i nikt nie poszedł spać.
ever_after: Odtąd wieszają ją trochę bardziej ku północy, żeby odrobina światła padała też na twierdzę.
thanks: Koniec. Dziękujemy za grę!

# Places.
village: Mchowo
elders_house: Chata babci Jarzębiny
shop: Kram
herbalists_house: Chata Melisy
wood: Dziczy Las
wood_help: Drogę na wschód zamykają dwie kłódki. Do każdej trzeba klucza.
den: Nora
den_help: Gdzieś tutaj miauczy kot.
mere: Czaple Jezioro
mere_help: Pływaj tratwami i znajdź dwa klucze. Wpław nie da rady nikt, twoi wrogowie też.
cave: Dźwięcząca Jaskinia
cave_help: Uderz w kryształ, a słupki się zamienią.
moor: Wrzosowisko Trzech Dzwonów
moor_help: Twierdza stoi na północy, za fosą.
keep: Twierdza Strażnika
keep_help: W każdym skrzydle leży klucz, a Strażnik czeka za dwiema kłódkami.
hall: Wielka Sala

# The HUD.
goal_elder: Porozmawiaj z babcią Jarzębiną
goal_sword: Wejdź do chaty pod strzechą
goal_chest: Otwórz skrzynię
goal_east: Idź na wschód, do jaskini górnika
goal_keys: "Klucze do znalezienia: {count(lock) - keys}"
goal_cave: Idź do jaskini na północnym wschodzie
goal_miner: Porozmawiaj z górnikiem
goal_hammer: Znajdź młot za podziemnym stawem
goal_way_up: Wyjdź schodami za skrzynią
goal_cat: Poszukaj Biszkopta za głazami
goal_foes: "Pozostałe potwory: {count(foe)}"
goal_call_cat: Zagadaj do kota
goal_pip: Wróć do Pipa
goal_village: Wróć na zachód, do Mchowa
goal_north: Ruszaj drogą na północ
goal_bells: Niech trzy dzwony biją naraz
goal_keep: Przejdź przez most zwodzony
goal_warden: Idź na północ, do Strażnika
goal_walls: Niech wpadnie na mur, wtedy uderz
goal_peace: Porozmawiaj ze Strażnikiem
goal_home: Zawieś latarnię na słupie
gate_shuts: "Brama zamknie się za {timed_gate.Timer.seconds - timed_gate.Timer.elapsed // 60}"
bells: "Bijące dzwony: {count(ringing)} z 3"

# Messages.
needs_key: Zamknięte. Potrzebujesz klucza.
needs_sword: Za gęsto, żeby się przecisnąć. Przydałoby się coś ostrego.
needs_hammer: Ten głaz jest pęknięty. Młot by go rozbił.
strike_rock: Uderz, a młot zrobi resztę.
one_more_heart: O jedno serce więcej!
drank_tonic: Wypijasz eliksir jednym haustem!
got_moonflower: Księżycowy kwiat! Zbiera je zielarka Melisa.
mewing: Coś miauczy pod głazami.
bridge_falls: Most zwodzony opada!
warden_calls: "Strażnik ryczy: Straże! Do mnie!"

# Things to read and open.
north_sign: "Na północ: wrzosowisko i twierdza. Droga zasypana. Na wschód: las, jezioro i kopalnia."
wood_sign: Bramę otwiera płyta ukryta w krzakach na południu. Uwaga na dziki! Gdy któryś poczerwienieje, zejdź mu z drogi.
seed_sign: Odbita pestka leci tam, gdzie patrzysz.
lake_sign: Gdzie miecz nie sięgnie, tam pestka doleci. Stań pod kryształem i odbij ją na północ.
bell_sign: Goście proszeni są o dzwonienie we wszystkie trzy dzwony naraz. Kramarzom dziękujemy.
warden_sign: Strażnika nie drasnął jeszcze żaden miecz. Mury owszem.
bare_post: Latarnia wisiała tu sto lat. Został tylko pusty hak.
well_shut: Studnia wyschła. Głęboko w dole coś podzwania.
well_open: Po linie można zejść do Dźwięczącej Jaskini.
climb_down: Schodzę
not_now: Nie teraz
spring: Woda jest zimna i słodka. Odzyskujesz wszystkie serca.
not_yours: To skrzynia babci Jarzębiny. Lepiej najpierw zapytać. Babcia stoi na placu.
got_sword: Stary miecz babci! Zetniesz nim krzaki, rozbijesz dzbany i przegonisz wrogów.
got_hammer: Młot górnika! Teraz twoje ciosy kruszą pęknięte głazy i pancerze skorupników.
hammer_use: Zza tamtego głazu sączy się światło i pachnie dymem z kominów Mchowa.

# People.
elder: Babcia Jarzębina
elder_1: Wren! W nocy przyszedł Strażnik i zabrał naszą latarnię do swojej twierdzy.
elder_2: W dodatku zawalił za sobą drogę na północ. Pomoże tylko młot górnika, a górnik kopie daleko na wschodzie.
elder_3: Moje kolana są na to za stare, ale mój miecz nie. Leży w skrzyni, w mojej chacie. To ta pod strzechą.
elder_sword: Do twarzy ci z nim. Wytnij krzaki przy moście, a potem przez las i jezioro idź do jaskini górnika.
elder_hammer: Wyszłaś ze studni, i to z młotem! Teraz rozbij głazy na północnej drodze.
elder_errands: Przed drogą zajrzyj do Pipa, Melisy i kramarza. Każde z nich może ci dodać sił.
elder_lantern: Masz ją! Prędko, dziecko, zawieś ją na słupie.
elder_lit: No, patrzcie, jak świeci! Dziękuję ci, Wren, w imieniu całego Mchowa.

child: Pip
child_asks: Biszkopt uciekł, kiedy zgasło światło. To mój kot. Poszukasz go?
find_cat: Znajdę go
child_where: Słyszałem go w lesie, zaraz za mostem, za pękniętym głazem. Pchałem, ale ani drgnął.
child_secret: I zdradzę ci sekret. Płyta od leśnej bramy jest w kręgu krzaków, na południe od drogi.
child_thanks: Biszkopt wrócił! Możesz wziąć jeden z moich skarbów. Ale tylko jeden!
take_heart: Kamyk w kształcie serca
take_coins: Słoik z 25 monetami
child_happy: Biszkopt mówi, że wcale się nie bał.

cat: Biszkopt
cat_afraid: Psss! (Nie ruszy się stąd, dopóki w norze są potwory.)
cat_saved: Mrau! (Ociera się o twój but i pędzi do domu, do Pipa.)
cat_purrs: Mrrrr.

herbalist: Melisa
herbalist_tea: Wypij to, kochana. No, wszystkie serca pełne. Wpadaj, kiedy tylko coś cię zaboli.
herbalist_asks: Z trzech księżycowych kwiatów uwarzyłabym ci całkiem nowe serce. Nazbierasz ich dla mnie?
find_flowers: Chętnie
herbalist_where: Jeden rośnie na południu lasu, drugi na drugim brzegu jeziora, a trzeci w jaskini. Masz {moonflowers} z 3.
herbalist_thanks: Trzy księżycowe kwiaty! Szczypta tego, kropla tamtego... Pij, póki świeci.

pedlar: Kramarz
pedlar_offers: "Gdzie klient, tam i ja. Co podać? Monet w sakiewce: {coins}."
just_looking: Tylko się rozglądam
buy_tonic: "Leczniczy eliksir: {pedlar.tonic_price}"
buy_heart: "Dodatkowe serce: {pedlar.heart_price}"
buy_whetstone: "Osełka do miecza: {pedlar.whetstone_price}"
sold_tonic: Trzymaj go pod ręką. Wypijesz go odruchowo, gdy zostanie ci ostatnie serce.
sold_whetstone: Szast, prast i gotowe! Teraz każdy cios liczy się za dwa.
too_dear: Na kreskę nie daję. Poszukaj w krzakach i dzbanach, ludzie gubią różne rzeczy.

ferryman: Przewoźnik
ferryman_1: Górnik? Jego jaskinia jest na drugim brzegu, za dwiema kłódkami. Płyń moimi tratwami. Wsiadaj, gdy dobiją do lądu.
ferryman_2: Jeden klucz leży na wysepce na północy. Drugiego pilnują trzy skorupniki.
ask_shellbacks: Jak pokonać skorupnika?
ask_spitters: Co tam tak pluje?
goodbye: Dziękuję, do widzenia
ferryman_shellbacks: Miecz się ich nie ima, za to pięknie toną. Zepchnij wszystkie trzy do wody.
ferryman_spitters: To plujki. Stań przodem do takiej i odbij pestkę, tuż zanim cię trafi. Własnej broni nie znoszą.

miner: Górnik
miner_1: Mój młot? A bierz go, jeśli dasz radę. Został w skrzyni za stawem, a w chodnikach roi się od galaret.
miner_2: Drogę zagradza ten kolor, którym świeci kryształ, więc walnij w niego. Jeden klucz jest na południu, drugi na północy.
miner_after: Zatrzymaj go, mała. Należy mi się dzień wolnego.

warden: Strażnik
warden_1: Kto bił w moje dzwony? Dziecko z babcinym mieczem?
warden_2: Światło zostaje u mnie. Stój spokojnie, zaraz cię rozdepczę!
beaten_1: Dość! Moja biedna głowa. Zabieraj tę swoją latarnię.
beaten_2: Bo w twierdzy jest nocą tak ciemno. A ja... ja się boję ciemności.
invite: Chodź, posiedzisz przy niej z nami
leave_candle: Masz, weź świeczkę
warden_comes: Z wami? Po tym wszystkim? To wskakuj, zaniosę cię do domu. Biegam znakomicie.
warden_stays: Dla mnie? Jaka piękna świeczka. No, biegnij do domu. Czekają na ciebie.
warden_guest: Wszystkich już przeprosiłem. Babcię dwa razy.
