package render

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

var (
	box = paint.Rect

	tints = []scene.Color{{R: 92, G: 184, B: 104}, {R: 226, G: 204, B: 140}, {R: 78, G: 156, B: 228}, {R: 156, G: 124, B: 196}, {R: 230, G: 98, B: 70}}

	faces = []scene.Face{
		{
			Name: "Shivan Dragon", Cost: "{4}{R}{R}", TypeLine: "Creature — Dragon",
			Text: "Flying\n{R}: This creature gets +1/+0 until end of turn.", Stats: "5/5", Colors: scene.Red,
			Rarity: scene.Rare,
		},
		{
			Name: "Zamriel, Seraph of Steel", Cost: "{2}{W}{W}", TypeLine: "Legendary Creature — Angel",
			Text: "Flying\nDuring your turn, equipped creatures you control have indestructible.", Stats: "3/4",
			Colors: scene.White, Rarity: scene.Mythic,
		},
		{
			Name: "Reassembling Skeleton", Cost: "{1}{B}", TypeLine: "Creature — Skeleton Warrior",
			Text: "{1}{B}: Return this card from your graveyard to the battlefield tapped.", Stats: "1/1",
			Colors: scene.Black, Rarity: scene.Uncommon,
		},
		{Name: "Llanowar Elves", Cost: "{G}", TypeLine: "Creature — Elf Druid", Text: "{T}: Add {G}.", Stats: "1/1", Colors: scene.Green},
		{
			Name: "Fog Bank", Cost: "{1}{U}", TypeLine: "Creature — Wall",
			Text:  "Defender, flying\nPrevent all combat damage that would be dealt to and dealt by this creature.",
			Stats: "0/2", Colors: scene.Blue,
		},
		{Name: "Zombie", TypeLine: "Token Creature — Zombie", Stats: "2/2", Colors: scene.Black, Token: true},
		{
			Name: "Split Decision", Cost: "{1}{U}", TypeLine: "Instant",
			Text: "Will of the council — Choose target instant or sorcery spell. " +
				"Starting with you, each player votes for denial or duplication. " +
				"If denial gets more votes, counter the spell. If duplication gets more votes or the vote is tied, " +
				"copy the spell. You may choose new targets for the copy.",
			Colors: scene.Blue, Frame: scene.SpellFrame,
		},
		{Name: "Trusty Machete", Cost: "{1}", TypeLine: "Artifact — Equipment", Text: "Equipped creature gets +2/+1.\nEquip {2}", Frame: scene.ArtifactFrame},
		{
			Name: "Liliana's Mastery", Cost: "{3}{B}{B}", TypeLine: "Enchantment",
			Text:   "Zombies you control get +1/+1.\nWhen this enchantment enters, create two 2/2 black Zombie creature tokens.",
			Colors: scene.Black, Frame: scene.EnchantmentFrame, Rarity: scene.Rare,
		},
		{Name: "Forest", TypeLine: "Basic Land — Forest", Colors: scene.Green, Frame: scene.LandFrame},
	}
)

const (
	creatures = 6 // the first faces
	equipment = 7
	land      = 9
)

// sketch builds a scene node by node.
type sketch struct{ scene.Scene }

func newSketch() *sketch {
	s := &sketch{scene.Scene{Size: paint.Pt(1366, 768)}}
	s.add(scene.KindSurface, paint.Sized(s.Size))
	return s
}

// add returns the new node, which is good until the next is added.
func (s *sketch) add(kind scene.Kind, r scene.Rect) *scene.Node {
	s.Nodes = append(s.Nodes, scene.Node{Kind: kind, Rect: r})
	return &s.Nodes[len(s.Nodes)-1]
}

func (s *sketch) labelled(kind scene.Kind, r scene.Rect, label string) *scene.Node {
	n := s.add(kind, r)
	n.Label = label
	return n
}

func (s *sketch) card(form scene.Form, face int, r scene.Rect) *scene.Node {
	n := s.add(scene.KindCard, r)
	n.Card = scene.Card{Form: form, Face: faces[face%len(faces)]}
	n.Card.Stats = n.Card.Face.Stats
	return n
}

func (s *sketch) path(kind scene.Kind, tint scene.Color, path ...scene.Point) {
	n := s.add(kind, scene.Rect{})
	n.Tint, n.Path = tint, path
}

// busy gives a permanent a mixture of marks.
func busy(n *scene.Node, i int) {
	c := &n.Card
	c.Icons = [...]scene.Icons{scene.Flying, 0, scene.Asleep, scene.Reach | scene.Deathtouch, scene.Goaded | scene.Trample | scene.Haste}[i%5]
	switch i % 7 {
	case 1:
		c.Counters, c.Trend, c.Stats = 2, scene.Raised, "5/6"
	case 2:
		c.Turn = 1
	case 3:
		c.Damage = 1
	case 5:
		c.Copies = 4
	}
}

// table is five seats with a number of creatures each.
func table(each int) *scene.Scene {
	s := newSketch()
	mats := []scene.Rect{box(8, 408, 1092, 176), box(8, 182, 542, 166), box(8, 8, 542, 166), box(558, 8, 542, 166), box(558, 182, 542, 166)}
	for i, mat := range mats {
		s.seat(i, mat, each)
	}
	s.add(scene.KindPanel, box(8, 356, 1092, 44))
	for i, step := range []string{"Untap", "Upkeep", "Draw", "Main 1", "Begin", "Attackers", "Blockers", "Damage", "End", "Main 2", "End step", "Cleanup"} {
		n := s.labelled(scene.KindButton, box(120+float32(i)*81, 366, 76, 24), step)
		n.On, n.Style.Size = i == 6, 12
	}
	for i := range 5 {
		s.card(scene.Full, 2*i+1, box(170+float32(i)*128, 594, 120, 168)).Glow = scene.Glow(i % 2)
	}
	for i, label := range []string{"Undo (Ctrl+Z)", "Hint (H)", "Rules (F1)", "Menu (Esc)"} {
		s.labelled(scene.KindButton, box(16, 602+float32(i)*40, 130, 32), label)
	}
	s.add(scene.KindPanel, box(830, 598, 270, 162))
	s.labelled(scene.KindText, box(840, 610, 250, 24), "Choose your blockers").Style = scene.Style{Size: 19, Font: scene.Title, Align: scene.Center}
	hint := s.labelled(scene.KindText, box(840, 640, 250, 40), "Drag a creature onto an attacker. As it stands you take 4 damage.")
	hint.Style = scene.Style{Size: 13, Align: scene.Center}
	s.labelled(scene.KindButton, box(846, 698, 238, 44), "Block with 1 (Space)").Primary = true
	s.add(scene.KindPanel, box(1108, 8, 250, 752))
	s.card(scene.Full, 0, box(1118, 18, 230, 322))
	for i := range 20 {
		s.labelled(scene.KindText, box(1120, 356+float32(i)*19, 228, 18), fmt.Sprintf("Red pays {%d}{R} for Dragon Egg.", i)).Style.Size = 13
	}
	s.path(scene.KindArrow, tints[4], paint.Pt(880, 270), paint.Pt(100, 470))
	s.path(scene.KindArrow, tints[2], paint.Pt(560, 440), paint.Pt(700, 285))
	return &s.Scene
}

func (s *sketch) seat(seat int, mat scene.Rect, count int) {
	tint := tints[seat]
	panel := s.add(scene.KindPanel, mat)
	if panel.Tint = tint; seat == 4 {
		panel.Glow = scene.GlowActive
	}
	emblem := s.add(scene.KindEmblem, box(mat.X+10, mat.Y+8, 16, 16))
	emblem.Emblem, emblem.Tint = scene.Emblem(seat), tint
	s.labelled(scene.KindText, box(mat.X+30, mat.Y+8, 70, 18), fmt.Sprint("Player ", seat+1)).Style = scene.Style{Size: 13, Font: scene.Bold}
	die := s.add(scene.KindSeat, box(mat.X+10, mat.Y+28, 84, 76))
	die.Tint, die.Die.Life = tint, 8+4*seat
	s.add(scene.KindPile, box(mat.X+16, mat.Y+113, 32, 44)).Count = 44
	graveyard := s.add(scene.KindPile, box(mat.X+56, mat.Y+113, 32, 44))
	graveyard.Count, graveyard.Card.Face = 3, faces[seat]
	width := float32(62)
	if seat == 0 {
		width = 80
	}
	for i := range count {
		step := min(width*1.25, (mat.W-190)/float32(count-1))
		busy(s.card(scene.Tile, (seat+i)%creatures, box(mat.X+112+float32(i)*step, mat.Y+22, width, width*1.2)), seat*3+i)
	}
	s.card(scene.Strip, land, box(mat.X+112, mat.Bottom()-40, 112, 30)).Card.Note = "4 of 6 ready"
	s.card(scene.Strip, equipment+seat%2, box(mat.X+232, mat.Bottom()-40, 130, 30)).Card.Dim = seat == 2
}
