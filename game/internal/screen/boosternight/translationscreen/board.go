package translationscreen

import (
	"fmt"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/translation"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/partyboard"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const (
	rollTime = 700 * time.Millisecond // before the clue is named
	noPick   = -1

	lineUp partyboard.Zone = "line-up"
)

type board struct {
	*boosternight.Table
	game *translation.Game

	looking bool // the interpreter has the mystery card on show, or has asked to
	rolling time.Duration
	picked  int  // the card that the team leans to
	ranked  bool // the last round has been put aside for the result
}

func newBoard(t *boosternight.Table, g *translation.Game) boosternight.Board {
	return &board{Table: t, game: g, picked: noPick}
}

func (b *board) Tick(in ui.Input) bool {
	if b.rolling > 0 {
		if b.rolling -= in.Elapsed; b.rolling <= 0 {
			b.Refresh()
		}
	}
	return b.rolling > 0
}

func (b *board) interpreter() int { return b.game.Interpreter(len(b.game.Rounds) - 1) }

func (b *board) roll() {
	b.game.Advance()
	b.looking, b.rolling = true, rollTime
	b.Moved(sound.Roll)
}

func (b *board) hide() {
	b.looking = false
	b.Conceal()
	b.Moved(sound.Tap)
}

func (b *board) layOut() {
	b.game.Advance()
	cards := b.game.Round().Cards
	for i := range cards { // all from one spot, which gives none away
		b.Motion.Enter(lineUp.ID(cards, i), b.cardsPlace().Center())
	}
	b.Moved(sound.Draw)
}

func (b *board) guess() {
	b.game.Guess(b.picked)
	if b.game.Round().Right() {
		b.Motion.Float("+1", b.cardPlace(b.picked).Center(), ui.Good)
		b.Moved(sound.Heal)
	} else {
		b.Moved(sound.Hit)
	}
}

func (b *board) goOn() {
	b.game.Advance()
	b.picked, b.ranked = noPick, b.game.Over()
	if b.ranked && b.game.Score() >= translation.WinningScore {
		b.Moved(sound.Victory)
	} else {
		b.Moved(sound.Draw)
	}
}

func (b *board) cardsPlace() scene.Rect { return ui.Within(b.Body(), 400, 88, 584, 550) }

func (b *board) cardPlace(i int) scene.Rect {
	const across = 3
	return ui.Within(b.cardsPlace(), 4+float32(i%across)*196, 10+float32(i/across)*280, 184, 258)
}

func (b *board) Paint() {
	round, neverMind := b.game.Round(), b.hide
	if round.Step() == translation.Rolling {
		neverMind = nil
	}
	atLaptop := !b.OnPhone(b.interpreter())
	b.looking = b.looking && atLaptop
	private := b.looking || atLaptop && round.Step() == translation.Rolling
	if private && !b.Private(b.interpreter(), neverMind) {
		return
	}
	b.paintRounds()
	b.paintLadder(b.Aside())
	b.paintClue()
	switch mystery := partyboard.Amid(b.cardsPlace(), 360, 504); {
	case private:
		b.PutCard(boosternight.Card("mystery", mystery, round.Mystery, scene.Full), nil)
	case round.Step() <= translation.Hinting:
		b.Add(partyboard.Back("mystery", mystery))
	default:
		b.paintLineUp()
	}
	if b.ranked {
		b.paintResult()
	}
}

// next is the prompt, and the label and deed of the main button, which are empty if there is none yet.
func (b *board) next() (prompt, label string, do func()) {
	round, name := b.game.Round(), b.Seats[b.interpreter()].Name
	switch step := round.Step(); {
	case step == translation.Rolling && b.OnPhone(b.interpreter()):
		return name + ", your phone has the mystery card. Roll for the kind of clue.", "Roll the die", b.roll
	case step == translation.Rolling:
		return name + ", this is your mystery card. Roll for the kind of clue.", "Roll the die", b.roll
	case b.rolling > 0 && !b.looking:
		return "The die is rolling…", "Lay out six cards", nil
	case b.rolling > 0:
		return "The die is rolling…", "Hide the card", nil
	case b.looking:
		return name + ", think of your clue, then hide the card.", "Hide the card", b.hide
	case step == translation.Hinting:
		return name + ", give everyone your clue. Then lay out the cards.", "Lay out six cards", b.layOut
	case step == translation.Guessing && b.picked == noPick:
		return "Which card did " + name + " mean? Talk it over and pick one.", "Make this our guess", nil
	case step == translation.Guessing:
		return "Is it " + round.Cards[b.picked].Name + "?", "Make this our guess", b.guess
	}
	prompt = "No: it was " + round.Mystery.Name + "."
	if round.Right() {
		prompt = "Yes! It was " + round.Mystery.Name + "."
	}
	if b.game.Over() {
		return prompt, "See our rank", b.goOn
	}
	return prompt, "Next round", b.goOn
}

// paintClue is the panel with the die, the kind of clue and the way on.
func (b *board) paintClue() {
	round, seat, panel := b.game.Round(), b.interpreter(), ui.Within(b.Body(), 0, 88, 384, 550)
	b.Text(b.Plate(panel, seat, false), "is the interpreter", ui.Middled(page.Note))
	r := panel.Inset(20)
	b.paintDie(ui.Within(r, (r.W-196)/2, 30, 196, 170), seat)
	title, task := "What kind of clue?", "The die picks one of twenty."
	if round.Step() != translation.Rolling && b.rolling <= 0 {
		title, task = round.Clue.Title(), round.Clue.Task()
		if round.Clue.Naming() {
			b.Text(ui.Within(r, 0, 352, r.W, 40), "Use no word of the card's name.", ui.Centered(b.Sized(page.Note)))
		}
	}
	b.Text(ui.Within(r, 0, 210, r.W, 50), title, ui.Centered(partyboard.Title(32)))
	b.Text(ui.Within(r, 0, 262, r.W, 96), task, b.Sized(scene.Style{Size: 18, Align: scene.Center}))

	prompt, label, do := b.next()
	b.Scene.Prompt = prompt
	if !b.ranked {
		onward := scene.Node{Rect: ui.Within(r, 0, r.H-54, r.W, 54), Label: label, Primary: true, Disabled: do == nil}
		b.Press(onward, b.Guarded(do))
	}
	if step := round.Step(); !b.looking && !b.OnPhone(seat) && (step == translation.Hinting || step == translation.Guessing) {
		b.Button(ui.Within(r, 0, r.H-100, r.W, 36), "Look at the mystery card again", func() { b.looking = true })
	}
}

func (b *board) paintDie(r scene.Rect, seat int) {
	n := scene.Node{
		ID: "die", Kind: scene.KindSeat, Rect: r, Tint: boosternight.Color(seat), Fade: 0.6,
		Die: scene.Die{Life: translation.Faces, From: translation.Faces},
	}
	if face := int(b.game.Round().Clue); face > 0 {
		n.ID, n.Fade, n.Die = "die/rolled", 0, scene.Die{Life: face, From: face}
		if b.rolling > 0 { // from the far side, so that even a 20 tumbles
			n.Die.From = (face+translation.Faces/2-1)%translation.Faces + 1
		}
	}
	b.Add(n)
}

func (b *board) paintLineUp() {
	round := b.game.Round()
	for i, c := range round.Cards {
		n, pick := lineUp.Card(b.cardPlace(i), round.Cards, i), func() { b.picked = i }
		tag := func(label string, tint scene.Color) {
			b.Add(partyboard.Badge(ui.Within(n.Rect, 27, n.Rect.H-14, 130, 26), label, tint))
		}
		if round.Step() == translation.Guessing {
			switch b.picked {
			case noPick:
				n.Glow = scene.GlowTarget
			case i:
				n.Glow = scene.GlowSelected
			}
			b.PutCard(n, pick)
			partyboard.Number(b.Table, n.Rect, i, pick)
			continue
		}
		if n.Card.Dim = c.Card != round.Mystery.Card; !n.Card.Dim {
			n.Glow = scene.GlowSelected
		}
		b.PutCard(n, nil)
		if !n.Card.Dim {
			tag("Mystery card", ui.Good)
		} else if c == round.Guess {
			tag("Our guess", ui.Danger)
		}
	}
}

// paintRounds shows who interprets each round, and how those that are over went.
func (b *board) paintRounds() {
	g := b.game
	for i := range translation.Rounds {
		r := ui.Column(ui.Within(b.Body(), 0, 0, b.Body().W, 74), i, translation.Rounds, 8)
		b.Plate(r, g.Interpreter(i), i == len(g.Rounds)-1)
		foot := ui.Within(r, 12, 40, r.W-22, 24)
		b.Text(foot, fmt.Sprint("Round ", i+1), ui.Middled(page.Caption))
		if i < len(g.Rounds) && g.Rounds[i].Step() == translation.Guessed {
			b.Add(mark(ui.Within(foot, foot.W-66, 0, 66, foot.H), g.Rounds[i]))
		}
	}
}

func mark(r scene.Rect, round translation.Round) scene.Node {
	if round.Right() {
		return partyboard.Badge(r, "Found", ui.Good)
	}
	return partyboard.Badge(r, "Missed", ui.Danger)
}
