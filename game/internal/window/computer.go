package window

import (
	"math/rand/v2"
	"net"
	"time"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/filedialog"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/mtgjson"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/scryfall"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/speaker"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/menu"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
)

// computer is all that the screens can touch outside the window. Tests hand in a harmless one.
type computer struct {
	home     string        // for settings, saves and decks
	confined string        // if set, the only folder in which files can be picked
	scryfall string        // the service's address
	mtgjson  string        // likewise
	seed     func() uint64 // of a booster game
	play     func(c sound.Cue, volume float64)
	paste    func() (string, error)
	copy     func(string) error
	network  phone.Computer // but for its Artist
	dialogs  filedialog.Ask // nil for the picker inside the window
}

func thisComputer() computer {
	player := speaker.NewPlayer()
	return computer{
		home:     home.Folder(),
		scryfall: scryfall.ChosenAddress(),
		mtgjson:  mtgjson.ChosenAddress(),
		seed:     rand.Uint64,
		play: func(c sound.Cue, volume float64) {
			player.SetVolume(volume)
			player.Play(c)
		},
		paste:   clipboard.ReadAll,
		copy:    clipboard.WriteAll,
		dialogs: filedialog.System(),
		network: phone.Computer{
			Addresses: phone.LocalAddresses, Listen: net.Listen, Now: time.Now,
			Wake: ebiten.ScheduleFrame, //nolint:staticcheck // see pacer
		},
	}
}

func (c computer) files(env *app.Env) *menu.Files {
	files := menu.NewFiles(env, c.dialogs)
	if c.confined != "" {
		files.Confine(c.confined)
	}
	return files
}

// computerClipboard is a computer's, as a ui.Clipboard.
type computerClipboard struct{ computer }

func (c computerClipboard) Read() (string, error) { return c.paste() }

func (c computerClipboard) Write(text string) error { return c.copy(text) }
