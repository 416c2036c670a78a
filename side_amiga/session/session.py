"""The one owner of what is on the screen."""

from collections.abc import Callable
from functools import partial

from side_amiga.base.errors import SideError, Warn
from side_amiga.base.i18n import _, language, use_language
from side_amiga.base.watcher import Watcher
from side_amiga.base.worker import Job, Worker
from side_amiga.packs import masters
from side_amiga.packs.pack import Pack
from side_amiga.session.loading import Loaded, load
from side_amiga.session.selection import AS_SET, Selection, Trial
from side_amiga.settings import Settings
from side_amiga.tooltypes.values import Option, Value, as_text

Then = Callable[[], object]
Failed = Callable[[SideError], object]

_LOAD, _MASTERS = "load", "masters"


class Session:
    """Ask for a change with `select`. The worker loads it, and nothing changes unless that succeeds."""

    def __init__(
        self,
        first: Loaded,
        worker: Worker,
        remember: Callable[[str, str], None],
        warn: Warn,
        log: Warn,
        saved: Then,
    ) -> None:
        """`remember` stores a menu choice for later runs. `saved` is called before each reload.

        What only a pack's author can use goes to `log`, and not to `warn`.
        """
        self.loaded = first
        self.selection = first.selection
        """The latest that was asked for, which may still be loading. Build the next one on it."""
        self.loads = 0
        """How many loads have been shown, for whoever has to look again after each."""
        self.watcher = Watcher()
        self._worker, self._remember, self._warn, self._on_save = worker, remember, warn, saved
        self._log = log
        self._under_trials = first  # the last load with no trial, so that ending one reads nothing again
        self._waiting: list[Then] = []
        self._saved = False  # the load in hand follows an artist's save
        self._refusal = ""  # why the last such load was not shown
        self._masters_due = False
        self._commit_load(first)

    @property
    def settings(self) -> Settings:
        return self.loaded.settings

    @property
    def pack_name(self) -> str:
        """The plain name of the pack that is shown, under which its palette is remembered."""
        return self.settings.pack.plain_name if self.settings.pack else ""

    def select(self, selection: Selection, then: Then | None = None, failed: Failed | None = None) -> None:
        """`then` is called once it is shown. With no `failed`, a requester says what went wrong.

        The latest request wins. One that it overtakes is not loaded, and its `then` follows this one's load.
        """
        self._waiting += [then] if then else []
        self._load(selection, failed, cancellable=True)

    def refresh(self, then: Then | None = None) -> None:
        """Show at once what the game itself has just saved."""
        self.select(self.selection, then)

    def try_out(self, trial: Trial, then: Then | None = None, failed: Failed | None = None) -> None:
        self.select(self.selection.with_trial(trial), then, failed)

    def end_trial(self, name: str, then: Then | None = None) -> None:
        """It ends even if the pack under it has gone meanwhile."""
        selection = self.selection.without_trial(name)
        if then or selection != self.selection:
            self._waiting += [then] if then else []
            packless = selection._replace(trials=(Trial("no pack", {"PACK": ""}),))
            self._load(selection, lambda _error: self.select(packless, then), cancellable=False)

    def choose(self, **choices: Option) -> None:
        """Menu choices that name no file, by their names in Settings. They need no load."""
        texts = {name.upper(): as_text(value) for name, value in choices.items()}
        settings = self.settings._replace(**choices)  # type: ignore[arg-type]
        self._commit_at_once(lambda selection: selection.with_choices(texts), settings)

    def choose_for_pack(self, key: str, value: Value, then: Then | None = None) -> None:
        """A menu's choice of one of CHOSEN_FOR_PACK. It ends any trial of that key."""
        text = value if isinstance(value, str) and value != self.settings.as_set[key] else AS_SET
        self.select(self.selection.without_tried([key]).with_choice_for_pack(self.pack_name, key, text), then)

    def follow_saves(self, now: float) -> None:
        """Call it whenever the watcher is due."""
        if now < self.watcher.due or (self._worker.has(_LOAD) and not self._saved):
            return
        if self._masters_due and self.settings.pack and not self._worker.has(_MASTERS):
            self._refresh_copies(self.settings.pack)
        if self.watcher.saved(now):
            self._on_save()
            self._saved, self._refusal = True, ""
            self._load(self.selection, self._refuse, cancellable=True)
        elif self._refusal and not self.watcher.changing and not self._worker.has(_LOAD):
            # Settings that were refused list no files to watch, so they are tried again instead.
            work = partial(load, self.selection, [self.loaded], saved=True)
            self._worker.start(Job(_LOAD, work, self._commit_load, self._refuse))

    def _refresh_copies(self, pack: Pack) -> None:
        """Runs after each load, since saving a master causes one. The watcher then sees the copy change."""

        def done(_masters: object) -> None:
            for message in warnings:
                self._warn(message)

        self._masters_due, warnings = False, list[str]()
        work = partial(masters.refresh, pack, warnings.append)
        self._worker.start(Job(_MASTERS, work, done, lambda error: self._warn(str(error))))

    def _load(self, selection: Selection, failed: Failed | None, *, cancellable: bool) -> None:
        def fail(error: SideError) -> None:
            self._give_up()
            if not failed:
                raise error
            failed(error)

        before = self.selection
        self._saved &= (selection.tried, selection.choice("PACK")) == (before.tried, before.choice("PACK"))
        self.selection = selection
        work = partial(load, selection, [self.loaded, self._under_trials], saved=self._saved)
        cancelled = self._give_up if cancellable else None
        redrafted = selection.draft and selection.draft != before.draft  # typing goes on meanwhile
        title = "" if selection.quiet or redrafted else _("Loading")
        self._worker.start(Job(_LOAD, work, self._commit_load, fail, cancelled, title))

    def _give_up(self) -> None:
        self.selection, self._waiting, self._saved = self.loaded.selection, [], False

    def _refuse(self, error: SideError) -> None:
        """Warn of a load that failed, once for each cause. What is shown stays."""
        if str(error) != self._refusal:
            self._refusal = str(error)
            self._warn(self._refusal)

    def _commit_at_once(self, change: Callable[[Selection], Selection], settings: Settings) -> None:
        self._commit(self.loaded._replace(selection=change(self.loaded.selection), settings=settings))
        if self._worker.has(_LOAD):  # the load in hand lacks the change, and would undo it
            self._load(change(self.selection), self._refuse, cancellable=True)
        else:
            self.selection = self.loaded.selection

    def _commit_load(self, loaded: Loaded) -> None:
        if self._refusal:
            self._on_save()
        self._commit(loaded)
        self.loads += 1
        self.watcher.watch(loaded.stamps)
        if not loaded.selection.tried:
            self._under_trials = loaded
        for message in () if loaded.selection.quiet else loaded.warnings:
            self._warn(message)
        for message in loaded.notes:
            self._log(message)
        self._masters_due = loaded.has_masters
        waiting, self._waiting, self._saved, self._refusal = self._waiting, [], False, ""
        for then in waiting:
            then()

    def _commit(self, loaded: Loaded) -> None:
        """The only place where what is shown changes."""
        before, self.loaded = self.loaded.selection, loaded
        for key, text in loaded.selection.chosen.items():
            if text != before.chosen.get(key):
                self._remember(key, text)
        if loaded.settings.language != language():
            use_language(loaded.settings.language)
