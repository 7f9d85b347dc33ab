package window

import (
	"bytes"
	"compress/gzip"
	"image"
	"io"
	"io/fs"
	"os"
	"path"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/phone/phonetest"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
)

func TestPhonesFollowTheGameThroughTheMenuAndAreNeverStored(t *testing.T) {
	home := t.TempDir()
	c := standIn(home)
	c.network = phonetest.NewComputer().Computer
	env := newEnv(c)
	t.Cleanup(env.Phones.Close)
	seats, err := setup.ParseSeats("human:red,human:blue")
	if err != nil {
		t.Fatal(err)
	}
	env.Settings.Change(func(s *settings.Settings) { s.LastTable = seats })
	d, phones := uitest.New(t, env.Menu()), map[int]*phonetest.Phone{}
	click := func(labels ...string) {
		for _, label := range labels {
			d.ClickLabel(label)
			d.Settle()
		}
	}
	if click("New table", "On phones"); env.Phones.On() {
		t.Error("the port is open before the game")
	}
	click("Start game")
	links := map[int]string{}
	for _, n := range dumpScene(d.Scene(), fit(image.Pt(minWidth, minHeight))).Nodes {
		if n.Kind == "link" {
			links[*n.Seat] = n.Label
		}
	}
	for seat, link := range links {
		phones[seat] = phonetest.Join(t, link, d.Settle)
	}
	first := phones[0]
	if first.Page.Question == "" {
		first = phones[1]
	}
	first.Press("I go first")
	first.AwaitPrompt("Keep this hand?")

	click("Menu", "Main menu")
	if _, _, err := first.Get(""); err == nil {
		t.Error("the port is open at the main menu")
	}
	d.ClickNode(d.Must(uitest.Primary))
	if d.Settle(); first.Connect() != nil {
		t.Fatalf("the phone cannot come back: %s", d.Describe())
	}
	first.Press("Keep")

	if err := env.Games.Flush(); err != nil {
		t.Fatal(err)
	}
	files := 0
	err = fs.WalkDir(os.DirFS(home), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		stored, err := fs.ReadFile(os.DirFS(home), name)
		if unpacker, notPacked := gzip.NewReader(bytes.NewReader(stored)); notPacked == nil {
			stored, err = io.ReadAll(unpacker)
		}
		if bytes.Contains(stored, []byte(first.Page.Name)) {
			files++
		}
		if bytes.Contains(stored, []byte(path.Base(first.Link))) {
			t.Errorf("%s holds a secret", name)
		}
		return err
	})
	if err != nil || files == 0 {
		t.Errorf("%d files of the game were read: %v", files, err)
	}
}
