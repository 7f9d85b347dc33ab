package mana

// Hybrid counts a cost's symbols that can be paid in two ways (107.4e), by kind.
type Hybrid [len(hybridKinds)]uint8

// hybridKind is paid with either colour. Colorless as the first stands for two mana of any type.
type hybridKind struct{ first, second Color }

// The pairs are in the order in which costs print them.
var hybridKinds = [...]hybridKind{
	{White, Blue}, {Blue, Black}, {Black, Red}, {Red, Green}, {Green, White},
	{White, Black}, {Blue, Red}, {Black, Green}, {Red, White}, {Green, Blue},
	{Colorless, White}, {Colorless, Blue}, {Colorless, Black}, {Colorless, Red}, {Colorless, Green},
}

func (k hybridKind) colors() Colors { return (k.first.Set() | k.second.Set()) & AnyColor }

func (k hybridKind) symbol() string {
	if k.first == Colorless {
		return "2/" + k.second.Letter()
	}
	return k.first.Letter() + "/" + k.second.Letter()
}

// All yields the colours that pay each symbol: two, or one if two generic mana will also do.
func (h Hybrid) All(yield func(Colors) bool) {
	for i, n := range h {
		for range n {
			if !yield(hybridKinds[i].colors()) {
				return
			}
		}
	}
}

// PrintedOrder lists the members as a card prints them: in WUBRG order, but a
// pair the short way round the colour wheel, as in {R}{W}.
func (s Colors) PrintedOrder() []Color {
	for _, kind := range hybridKinds {
		if kind.first != Colorless && kind.colors() == s {
			return []Color{kind.first, kind.second}
		}
	}
	var order []Color
	for c := range s.All {
		order = append(order, c)
	}
	return order
}

// Least is the least mana that pays the cost, with X as zero.
func (c Cost) Least() int {
	least := c.plainValue() + int(c.Snow)
	for _, n := range c.Hybrid {
		least += int(n)
	}
	return least
}

// largerHalf is the most mana that pays a hybrid symbol of some colours.
func largerHalf(colors Colors) int {
	if colors.Len() == 1 {
		return 2
	}
	return 1
}

// settle turns a cost's hybrid symbols, from one kind on, into plain ones that
// the supply covers, and takes a colour rather than two generic mana where it can.
func (s *Supply) settle(cost Cost, from int) (Cost, bool) {
	for from < len(cost.Hybrid) && cost.Hybrid[from] == 0 {
		from++
	}
	if from == len(cost.Hybrid) {
		return cost, s.covers(&cost)
	}
	kind, n := hybridKinds[from], cost.Hybrid[from]
	cost.Hybrid[from] = 0
	for byFirst := range int(n) + 1 {
		way := cost
		way.Pips[kind.second] += n - uint8(byFirst)
		if kind.first == Colorless {
			way.Generic += 2 * byFirst
		} else {
			way.Pips[kind.first] += uint8(byFirst)
		}
		if way, covered := s.settle(way, from+1); covered {
			return way, true
		}
	}
	return cost, false
}

// thriftiest settles a cost whose size depends on how it is paid, so that it reaches no dearer
// tier and draws no more mana than it must. Any other is left open, for the solver to choose its colours.
func thriftiest(cost Cost, pool Pool, sources []Source) Cost {
	if cost.Hybrid == (Hybrid{}) || cost.Least() == cost.Value() {
		return cost
	}
	supply := SupplyOf(pool)
	for tier := Land; tier <= OneShot; tier++ {
		for _, source := range sources {
			if source.Tier == tier {
				supply.Add(source.Makes, source.Amount)
			}
		}
		if plain, covered := supply.settle(cost, 0); covered {
			return plain
		}
	}
	return cost
}
