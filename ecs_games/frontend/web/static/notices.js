"use strict";
const $ = (selector) => document.querySelector(selector);

// These show while there is no game to ask for a text.
const WORDS = {
  en: {
    loading: "Loading…", starting: "Starting…", again: "Play", retry: "Start again", licences: "Licences",
    finished: "Thanks for playing!",
    file: "This game cannot start from a file on the disk, because browsers forbid it. Put its folder on a web " +
      "site, or try it with “ecs-games export GAME FOLDER --preview”.",
    noWebGL: "This game needs WebGL 2, which this browser lacks or has turned off. Try a newer browser, or turn on " +
      "its graphics acceleration.",
    old: "This browser is too old for this game, or has WebAssembly turned off.",
    download: "The game could not be loaded. Check the connection, and try again.",
    mistake: "The game has stopped, because of a mistake in it. Please show this to its author:",
    lost: "The browser has taken the graphics away. The game is paused until they are back.",
    noStorage: "This browser does not let the game save, so progress lasts only while this page is open.",
  },
  pl: {
    loading: "Wczytywanie…", starting: "Uruchamianie…", again: "Graj", retry: "Zacznij ponownie", licences: "Licencje",
    finished: "Dzięki za grę!",
    file: "Tej gry nie da się uruchomić z pliku na dysku, bo przeglądarki tego zabraniają. Umieść jej folder na " +
      "stronie WWW albo wypróbuj ją poleceniem „ecs-games export GRA FOLDER --preview”.",
    noWebGL: "Ta gra wymaga WebGL 2, którego ta przeglądarka nie ma albo ma wyłączony. Użyj nowszej przeglądarki " +
      "lub włącz w niej przyspieszenie sprzętowe.",
    old: "Ta przeglądarka jest za stara dla tej gry albo ma wyłączone WebAssembly.",
    download: "Nie udało się wczytać gry. Sprawdź połączenie i spróbuj ponownie.",
    mistake: "Gra zatrzymała się, bo jest w niej błąd. Pokaż to jej autorowi:",
    lost: "Przeglądarka odebrała grze grafikę. Gra czeka, aż ją odzyska.",
    noStorage: "Ta przeglądarka nie pozwala grze zapisywać, więc postępy znikną po zamknięciu strony.",
  },
};
const words = navigator.languages.map((name) => WORDS[name.slice(0, 2)]).find(Boolean) ?? WORDS.en;

// Covers the game with these words, or with null uncovers it. The `button` loads the page again.
function notify(reason, {details = "", button = null} = {}) {
  $("#cover").hidden = !reason;
  $("#reason").textContent = words[reason] ?? "";
  $("#licences").textContent = words.licences;
  $("progress").hidden = !["loading", "starting"].includes(reason);
  Object.assign($("#details"), {textContent: details, hidden: !details});
  Object.assign($("#again"), {textContent: words[button] ?? "", hidden: !button, onclick: () => location.reload()});
}

function warn(reason) {
  const hide = () => { $("#warning").hidden = true; };
  Object.assign($("#warning"), {textContent: words[reason], hidden: false, onclick: hide});
  setTimeout(hide, 10000);
}
