package table

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"maps"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/phone/phonetest"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// party is a table at which some people have scanned their codes.
type party struct {
	*robot
	computer *phonetest.Computer
	phones   map[play.Seat]*phonetest.Phone
}

func (r *robot) withPhones(seats ...play.Seat) *party {
	p := &party{robot: r, computer: phonetest.NewComputer(), phones: map[play.Seat]*phonetest.Phone{}}
	r.table.env.Phones = p.computer.Room(r.t)
	r.Tick()
	r.table.phones.openCodes()
	r.table.refresh()
	for _, seat := range seats {
		p.scan(seat)
	}
	r.table.phones.closeCodes()
	r.table.version = -1
	r.Settle()
	return p
}

func (p *party) scan(seat play.Seat) *phonetest.Phone {
	p.phones[seat] = phonetest.Join(p.t, p.table.env.Phones.Link(int(seat)), p.Settle)
	return p.phones[seat]
}

// playOut has each phone touch at random, and the robot play for anyone without one.
func (p *party) playOut(seed uint64, mostTouches int) {
	luck := rand.New(rand.NewPCG(seed, 1))
	for touches := 0; p.table.status.Wait != session.Over && touches < mostTouches; touches++ {
		status := p.table.status
		waiting := slices.Collect((p.table.game.Awaited() | status.Seat.Set()).All)
		seat := waiting[luck.IntN(len(waiting))]
		held := p.phones[seat]
		if held == nil || status.Wait == session.Responses && !p.table.game.Awaited().Has(seat) {
			p.step()
			continue
		}
		question := p.table.phones.handsets[seat].asked
		held.Await("its question", func() bool { return held.Page.Question == question })
		if d := p.table.phones.handsets[seat].ask.draft; d != nil {
			p.met[d.Question] = true
		}
		held.Touch(phonetest.Thumb(held.Page, luck))
		for _, each := range p.phones {
			each.Read()
		}
	}
}

// knowledge is all the words on the cards that the engine has ever let a seat see.
type knowledge struct {
	cards map[*card.Card]bool
	words strings.Builder
	heard int
}

func (k *knowledge) learn(c *card.Card) {
	if c != nil && !k.cards[c] {
		k.cards[c] = true
		fmt.Fprintln(&k.words, cardface.Of(c), c.Text)
		k.learn(c.Back)
	}
}

func (k *knowledge) follow(game *session.Session, seat play.Seat) {
	engine := game.Referee().(*rules.Game)
	view := engine.View(seat)
	objects := slices.Concat(view.Battlefield, view.Command)
	for _, p := range view.Players {
		objects = slices.Concat(objects, p.Hand, p.Shown, p.Graveyard, p.Exile)
	}
	var form play.Form
	if view.Decision.Seat == seat && engine.Next(play.Answer{}, &form) == nil {
		fmt.Fprintln(&k.words, view.Decision.Words) // to name a card is to pick from the decklists, which are public
		for _, ref := range form.Shown {
			k.learn(engine.Details(ref, seat).Printed)
		}
	}
	for _, o := range objects {
		k.learn(o.Card)
		k.learn(engine.Details(o.Ref, seat).Printed)
	}
	events := game.Record().Events
	for _, e := range events[k.heard:] {
		k.learn(e.For(seat).Card)
	}
	k.heard = len(events)
}

var (
	pictureAddress = regexp.MustCompile(`/picture/\w+`)
	pointerTalk    = regexp.MustCompile(`\b([Cc]lick|[Dd]rag)\b|%!`)
)

// watchSecrets fails the test if the laptop shows a phone's hand, or if a phone is sent the name or the picture of a
// card that its seat does not know.
func (p *party) watchSecrets() {
	game, known, names := p.table.game, map[play.Seat]*knowledge{}, map[string]bool{}
	for seat := range p.table.names {
		for _, c := range game.Decklist(play.Seat(seat)) {
			names[c.Name] = true
		}
	}
	for seat, held := range p.phones {
		k, fetched, unknown := &knowledge{cards: map[*card.Card]bool{}}, map[string]bool{}, maps.Clone(names)
		known[seat] = k
		held.Watch = func(message []byte) {
			for _, address := range pictureAddress.FindAllString(string(message), -1) {
				if fetched[address] {
					continue
				}
				fetched[address] = true
				if status, body, _ := held.Get(address); status == http.StatusOK { // the port shuts with the game
					picture, err := png.Decode(bytes.NewReader(body))
					check(p.t, err)
					message = append(message, " "+p.computer.Subject(picture)...)
				}
			}
			maps.DeleteFunc(unknown, func(name string, _ bool) bool { return strings.Contains(k.words.String(), name) })
			for name := range unknown {
				if quoted, _ := json.Marshal(name); bytes.Contains(message, bytes.Trim(quoted, `"`)) {
					p.t.Fatalf("seat %d was told of %s: %s", seat, name, message)
				}
			}
		}
	}
	followed := -1
	p.Watch = func() {
		if followed == game.Version() {
			return
		}
		followed = game.Version()
		for seat, k := range known {
			k.follow(game, seat)
			if p.table.view.Viewer == seat {
				p.t.Fatalf("the laptop shows the hand of seat %d", seat)
			}
			if said := p.phones[seat].Page.Prompt.Detail; pointerTalk.MatchString(said) {
				p.t.Errorf("a phone says %q", said)
			}
		}
	}
	p.Watch()
}

func TestWholeGamesOnPhonesNameNoUnknownCard(t *testing.T) {
	for i, table := range []struct {
		seats  string
		phones []play.Seat
	}{
		{"human:blue,human:black", []play.Seat{0, 1}},
		{"human:ring,human:green,random:red,human:white", []play.Seat{0, 3}},
	} {
		t.Run(table.seats, func(t *testing.T) {
			p := deal(t, table.seats, uint64(i)).withPhones(table.phones...)
			p.watchSecrets()
			if p.playOut(uint64(i), 5000); p.table.status.Wait != session.Over {
				t.Errorf("the game is stuck at %q", p.Scene().Prompt)
			}
		})
	}
}

func TestACommanderIsCastAndCalledHomeFromAPhone(t *testing.T) {
	own := `battlefield: [9 Plains], hand: [Swords to Plowshares], command: [{card: Z, casts: 1}]`
	ann := stageCommander(t, own, "life: 40").withPhones(0).phones[0]
	cast(ann, zamriel)
	cast(ann, "Swords to Plowshares")
	ann.Pick(zamriel)
	ann.Await("the question", func() bool { return strings.Contains(ann.Page.Prompt.Detail, "command zone") })
	ann.Touch(ann.Page.Prompt.Main.Control)
	ann.Await("the tax", func() bool { return strings.Contains(ann.Card(zamriel).Note, "{4} of tax") })
}

func TestEachVariantIsPlayedOnPhones(t *testing.T) {
	for variant, sign := range map[play.Variant]func(play.Event) bool{
		play.Commander:  func(e play.Event) bool { return e.Kind == play.Moved && e.From == card.Command },
		play.Planechase: isPlanarRoll,
		play.Archenemy:  isTurnedUp,
	} {
		t.Run(variant.String(), func(t *testing.T) {
			r := start(t, variantTable(t, variant))
			people := r.table.game.People()
			p := r.withPhones(slices.Collect(people.All)...)
			p.watchSecrets()
			byPhone := func(e play.Event) bool { return sign(e) && (people.Has(e.Seat) || variant == play.Archenemy) }
			for round := uint64(0); round == 0 || !slices.ContainsFunc(p.table.game.Record().Events, byPhone); round++ {
				if p.playOut(round, 60); round > 40 {
					t.Fatalf("the phones made no use of the variant: %s", p.Describe())
				}
			}
		})
	}
}

func TestToolsUsedAtRandomOnPhonesNameNoUnknownCard(t *testing.T) {
	corpus, used := hometest.Corpus(t), false
	for seed := *corpusSeed; seed < *corpusSeed+uint64(*corpusGames/12) || !used; seed++ {
		position, luck, names := hometest.Heap(corpus, 2, seed), rand.New(rand.NewPCG(seed, 2)), corpus.Names()
		for i := range position.Cards {
			for held := &position.Cards[i]; held.Zone == card.Hand && len(held.Card.Gaps) == 0; {
				if c := corpus.Find(names[luck.IntN(len(names))]); c.Is(card.Creatures | card.Instants | card.Sorceries) {
					held.Card = c
				}
			}
		}
		p := sitAt(t, position, 2).withPhones(0, 1)
		p.watchSecrets()
		p.playOut(seed, 400)
		used = used || slices.ContainsFunc(p.table.game.Record().Events, func(e play.Event) bool { return e.Kind == play.UsedTool })
		if !used && seed > *corpusSeed+10 {
			t.Fatal("no tool was used")
		}
	}
}

func TestGamesOfRealCardsAreFinishedOnPhones(t *testing.T) {
	corpus, met := hometest.Corpus(t), map[play.Question]bool{}
	for seed := *corpusSeed; seed < *corpusSeed+uint64(*corpusGames/6); seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			p := sitAt(t, hometest.Heap(corpus, 2, seed), 2).withPhones(0, 1)
			p.watchSecrets()
			if p.playOut(seed, 5000); p.table.status.Wait != session.Over {
				t.Errorf("the game is stuck at %+v", p.phones[p.table.status.Seat].Page.Prompt)
			}
			maps.Copy(met, p.met)
		})
	}
	if t.Log(slices.Sorted(maps.Keys(met))); len(met) < 5 {
		t.Error("the phones were asked little")
	}
}
