package menu

import (
	"fmt"
	"math"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const (
	volumeSteps          = 10
	volumeTrack scene.ID = "volume"
)

var rowName = ui.Bold(17)

type options struct {
	page.Page
	back    ui.Screen
	gallery gallery // as last painted

	track            scene.Rect // of the volume
	sliding, wasDown bool
}

// Options is the settings screen, which returns to back.
func Options(env *app.Env, back ui.Screen) ui.Screen {
	env.Pictures.Refresh()
	return &options{Page: page.New(env), back: back}
}

func (o *options) Update(in ui.Input) ui.Screen {
	o.sliding = in.Down && (o.sliding || !o.wasDown && o.Pointed() == volumeTrack)
	o.wasDown = in.Down
	if o.sliding {
		o.slide(float64((in.Pointer.X - o.track.X) / o.track.W))
	}
	if galleryOf(o.Env.Pictures) != o.gallery {
		o.Refresh()
	}
	return o.Run(o, in, o.paint)
}

// Frame is busy while the folders are read. A fetch is too long for that, and shows its progress at leisure.
func (o *options) Frame() ui.Frame {
	frame := o.Page.Frame()
	frame.Busy = o.gallery.Looking > 0
	return frame
}

func (o *options) paint() {
	o.Scene.Prompt, o.gallery = "Settings", galleryOf(o.Env.Pictures)
	o.Surface()
	sheet := o.Stage(24, 44, 736, 632)
	o.Panel(sheet)
	o.Text(within(sheet, 32, 20, 400, 44), "Settings", ui.Middled(ui.Heading))

	row := within(sheet, 32, 76, sheet.W-64, 78)
	o.volume(o.row(row, "Volume", "How loud cards, dice and blows are."))
	for _, s := range o.choices() {
		row.Y += row.H
		o.Choice(o.row(row, string(s.ID), s.about), s.Choice)
	}
	o.cardPictures(o.Stage(772, 44, 484, 632))
	done := within(sheet, sheet.W-232, sheet.H-72, 200, 48)
	const stops = "Each person sets their own stops at the table, by clicking a step."
	o.Text(within(sheet, 32, sheet.H-72, 460, 48), stops, ui.Middled(o.Sized(page.Note)))
	o.Escape(scene.Node{Rect: done, Label: "Done", Primary: true}, func() { o.Next = o.back })
	o.Notice(within(sheet, 200, 8, sheet.W-232, 0), o.Env.Settings.Notice())
}

// row names a setting, and returns the room for its control.
func (o *options) row(r scene.Rect, name, about string) scene.Rect {
	const controlWidth = 300
	o.Divider(r)
	o.Text(within(r, 0, 13, r.W-controlWidth, 24), name, rowName)
	o.Text(within(r, 0, 38, r.W-controlWidth-12, 26), about, o.Sized(page.Note))
	return within(r, r.W-controlWidth, 20, controlWidth, 38)
}

type setting struct {
	page.Choice
	about string
}

func (o *options) choices() []setting {
	of := func(name scene.ID, about string, labels []string, lit int, set func(*settings.Settings, int)) setting {
		pick := func(i int) { o.Env.Settings.Change(func(s *settings.Settings) { set(s, i) }) }
		return setting{page.Choice{ID: name, Labels: labels, Lit: lit, Pick: pick}, about}
	}
	return []setting{
		of("Sound", "Muting keeps the volume for later.", []string{"On", "Muted"},
			page.Index(o.Shown.Muted), func(s *settings.Settings, i int) { s.Muted = i == 1 }),
		of("Display", "F11 switches at any time.", []string{"Window", "Full screen"},
			page.Index(o.Shown.FullScreen), func(s *settings.Settings, i int) { s.FullScreen = i == 1 }),
		of("Text size", "For prompts, the log and lines like this one.", []string{"Normal", "Large", "Largest"},
			int(o.Shown.TextSize), func(s *settings.Settings, i int) { s.TextSize = settings.TextSize(i) }),
		of("Motion", "Whether cards travel and dice roll.", []string{"Full", "Reduced"},
			page.Index(o.Shown.ReducedMotion), func(s *settings.Settings, i int) { s.ReducedMotion = i == 1 }),
		of("AI speed", "How long each of its plays stays on show.", []string{"Slow", "Normal", "Fast", "Instant"},
			int(o.Shown.AISpeed), func(s *settings.Settings, i int) { s.AISpeed = settings.AISpeed(i) }),
	}
}

func (o *options) volume(r scene.Rect) {
	const knob = 18
	level, sign := o.Shown.Volume, scene.Style{Size: 20}
	quieter := scene.Node{ID: "quieter", Rect: within(r, 0, 0, r.H, r.H), Label: "−", Style: sign}
	o.Press(quieter, func() { o.setVolume(level - 1.0/volumeSteps) })
	louder := scene.Node{ID: "louder", Rect: within(r, r.W-r.H, 0, r.H, r.H), Label: "+", Style: sign}
	o.Press(louder, func() { o.setVolume(level + 1.0/volumeSteps) })
	o.Text(within(r, r.W-r.H-56, 0, 52, r.H), fmt.Sprintf("%.0f%%", 100*level), ui.Centered(ui.Strong))

	o.track = within(r, r.H+knob, r.H/2-4, r.W-2*r.H-knob-68, 8)
	filled, tint := o.track.W*float32(level), ui.Gold
	if o.Shown.Muted {
		tint = ui.Muted
	}
	o.Add(scene.Node{ID: volumeTrack, Kind: scene.KindBadge, Rect: o.track, Tint: ui.Track})
	o.Add(scene.Node{Kind: scene.KindBadge, Rect: within(o.track, 0, 0, filled, o.track.H), Tint: tint})
	o.Add(scene.Node{Kind: scene.KindBadge, Rect: within(o.track, filled-knob/2, (o.track.H-knob)/2, knob, knob), Tint: tint})
	o.Area(volumeTrack, o.track.Inset(-14), ui.Control{})
}

// slide follows the pointer along the track, and clicks at each step to show how loud it is.
func (o *options) slide(level float64) {
	if nearestStep(level) != o.Env.Settings.Get().Volume {
		o.Clicking(func() { o.setVolume(level) })()
	}
}

func (o *options) setVolume(level float64) {
	o.Env.Settings.Change(func(s *settings.Settings) { s.Volume = nearestStep(level) })
}

func nearestStep(level float64) float64 {
	return math.Round(min(max(level, 0), 1)*volumeSteps) / volumeSteps
}
