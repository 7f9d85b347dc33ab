package phone

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Page is all that one phone shows. Its words may hold symbols such as {G}, and are never markup.
type Page struct {
	Name   string  `json:"name"`
	Sign   Address `json:"sign"`
	Color  Color   `json:"color"`
	Life   string  `json:"life,omitempty"`
	Status string  `json:"status"`

	// Question tells what the person is being asked from all that they were asked before. It is empty while the game
	// does not wait for them. A touch that was made under another Question is refused.
	Question string `json:"question,omitempty"`
	Prompt   Prompt `json:"prompt"`
	Tabs     []Tab  `json:"tabs"` // the first holds all that the prompt needs
	Sheet    *Sheet `json:"sheet,omitempty"`
}

// Prompt is always in sight, under the thumb.
type Prompt struct {
	Title   string   `json:"title"`
	Detail  string   `json:"detail,omitempty"`
	Alarm   bool     `json:"alarm,omitempty"` // the detail is a warning
	About   *Card    `json:"about,omitempty"`
	Counter *Counter `json:"counter,omitempty"`
	Choices []Button `json:"choices,omitempty"`
	Main    *Button  `json:"main,omitempty"`
}

// Tab is a list of rows that scrolls.
type Tab struct {
	Name string `json:"name"`
	Rows []Row  `json:"rows,omitempty"`
}

// Row is a heading over any of these.
type Row struct {
	Title    string    `json:"title,omitempty"`
	Color    Color     `json:"color,omitempty"`
	Folded   bool      `json:"folded,omitempty"` // until its title is touched
	Lines    []string  `json:"lines,omitempty"`
	Field    *Field    `json:"field,omitempty"`
	Cards    []Card    `json:"cards,omitempty"`
	Counters []Counter `json:"counters,omitempty"`
	Buttons  []Button  `json:"buttons,omitempty"`
}

// Empty reports whether there is nothing under the row's title.
func (r Row) Empty() bool {
	return r.Field == nil && len(r.Lines)+len(r.Cards)+len(r.Counters)+len(r.Buttons) == 0
}

// Sheet lies over the page: a card made large, or a question of its own.
type Sheet struct {
	Title    string    `json:"title"`
	Pictures []Address `json:"pictures,omitempty"`
	Warning  string    `json:"warning,omitempty"`
	Rows     []Row     `json:"rows,omitempty"`
	Buttons  []Button  `json:"buttons,omitempty"`
	Close    Control   `json:"close"`
}

// Card is a card, a stack of identical ones, or a player.
type Card struct {
	Name    string  `json:"name"`
	Shape   Shape   `json:"shape"`
	Picture Address `json:"picture"`
	Color   Color   `json:"color,omitempty"`
	Glow    Glow    `json:"glow,omitempty"`
	Note    string  `json:"note,omitempty"`
	Stats   string  `json:"stats,omitempty"`
	Count   int     `json:"count,omitempty"`
	Tags    []Tag   `json:"tags,omitempty"`
	Tapped  bool    `json:"tapped,omitempty"`
	Dim     bool    `json:"dim,omitempty"`

	Pick    Control  `json:"pick,omitempty"` // if there is none, a touch zooms
	Zoom    Control  `json:"zoom,omitempty"`
	Counter *Counter `json:"counter,omitempty"`
}

// Shape is how a Card is laid out.
type Shape string

// The shapes.
const (
	Large  Shape = "large"
	Whole  Shape = "whole"
	Tile   Shape = "tile"
	Strip  Shape = "strip"  // a small tile, beside its name and Note
	Player Shape = "player" // its Picture is a sign, and its Stats a life total
)

// Tag is a word or two pinned to a card.
type Tag struct {
	Label string `json:"label"`
	Color Color  `json:"color,omitempty"`
}

// Button is disabled if it has no Control.
type Button struct {
	Label   string  `json:"label"`
	Note    string  `json:"note,omitempty"`
	Control Control `json:"control,omitempty"`
	On      bool    `json:"on,omitempty"`
	Primary bool    `json:"primary,omitempty"`
}

// Counter is a number that can be stepped.
type Counter struct {
	Label string  `json:"label"`
	Less  Control `json:"less,omitempty"`
	More  Control `json:"more,omitempty"`
	Most  Control `json:"most,omitempty"`
}

// Field is a line that can be typed in.
type Field struct {
	Hint    string  `json:"hint"`
	Text    string  `json:"text"`
	Control Control `json:"control"`
}

// Color is a colour as CSS writes it.
type Color string

// ColorOf is empty for the zero colour.
func ColorOf(c scene.Color) Color {
	if c == (scene.Color{}) {
		return ""
	}
	return Color(fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B))
}

// Glow is a scene.Glow, by the name that the style sheet knows.
type Glow string

var glows = map[scene.Glow]Glow{
	scene.GlowPlayable: "playable", scene.GlowTarget: "target", scene.GlowSelected: "selected",
	scene.GlowAttacking: "attacking", scene.GlowBlocking: "blocking", scene.GlowPaying: "paying",
	scene.GlowActive: "active",
}

// GlowOf is empty for none.
func GlowOf(g scene.Glow) Glow { return glows[g] }
