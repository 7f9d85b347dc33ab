package sign

import "github.com/kitchentable-game/kitchentable/render/scene"

const shield = "M50 4 C62 13 76 16 90 16 C92 56 80 82 50 98 C20 82 8 56 10 16 C24 16 38 13 50 4 Z"

// The signs of mana and of tapping.
var (
	Sun = of(
		area("M50 0 L63 20 L85 15 L80 37 L100 50 L80 63 L85 85 L63 80 L50 100 L37 80 L15 85 L20 63 L0 50 L20 37 "+
			"L15 15 L37 20 Z"),
		cut(disc(50, 50, 25)), disc(50, 50, 18))
	Water = of(
		area("M50 1 C58 22 84 42 84 65 C84 85 69 98 50 98 C31 98 16 85 16 65 C16 42 42 22 50 1 Z"),
		cut(line(8, "M14 68 C26 54 38 58 50 66 C62 74 74 74 86 60")))
	Skull = of(
		area("M50 5 C76 5 91 22 91 44 C91 58 84 66 74 71 L72 94 L28 94 L26 71 C16 66 9 58 9 44 C9 22 24 5 50 5 Z"),
		cut(disc(32, 47, 12)), cut(disc(68, 47, 12)), cut(area("M50 58 L57 72 L43 72 Z")),
		cut(line(5, "M42 83 L42 96")), cut(line(5, "M58 83 L58 96")))
	Flame = of(
		area("M52 0 C52 18 66 26 68 44 C74 40 77 34 77 27 C96 56 88 98 50 98 C14 98 6 62 26 34 C27 42 30 47 35 "+
			"50 C30 30 36 12 52 0 Z"),
		cut(area("M51 56 C54 68 65 72 65 83 C65 94 58 99 50 99 C42 99 35 94 35 84 C35 72 47 68 51 56 Z")))
	Leaf = of(
		area("M90 8 C94 54 76 90 40 86 C28 84 20 76 18 64 C14 28 50 12 90 8 Z"),
		cut(line(6, "M26 78 C38 56 52 42 68 30")), line(9, "M12 94 L26 76"))
	Gem = of(area("M50 2 L90 38 L50 98 L10 38 Z"), cut(area("M50 24 L69 41 L50 70 L31 41 Z")))
	Tap = of(line(17, "M20 82 L20 52 C20 32 32 22 46 22 C60 22 68 32 68 50"), area("M40 50 L96 50 L68 88 Z"))

	Untap = of(line(17, "M80 18 L80 48 C80 68 68 78 54 78 C40 78 32 68 32 50"), area("M60 50 L4 50 L32 12 Z"))
	Snow  = of(line(12, "M50 6 L50 94"), line(12, "M12 28 L88 72"), line(12, "M12 72 L88 28"), cut(disc(50, 50, 9)))
	Spark = of(area("M62 0 L18 56 L45 56 L36 100 L82 40 L54 40 Z"))
	Paw   = of(disc(14, 46, 12), disc(37, 22, 13), disc(63, 22, 13), disc(86, 46, 12),
		area("M50 46 C66 46 70 62 80 72 C88 90 68 96 50 88 C32 96 12 90 20 72 C30 62 34 46 50 46 Z"))
	Chaos = of(line(13, "M50 50 C62 38 76 52 66 66 C52 84 22 70 24 46 C26 14 72 6 92 36"), disc(10, 80, 8), disc(86, 84, 7))
	Walk  = of(line(12, "M18 94 L18 44 C18 -2 82 -2 82 44 L82 94"),
		area("M50 36 L57 57 L72 64 L57 71 L50 92 L43 71 L28 64 L43 57 Z"))
	Hand = of(line(14, "M33 56 L31 20"), line(14, "M49 52 L49 8"), line(14, "M65 54 L67 14"), line(13, "M79 62 L85 32"),
		line(15, "M34 82 L10 56"), area("M26 52 L86 56 C86 82 78 98 56 98 C38 98 26 86 26 52 Z"))
	Phi = of(disc(50, 50, 33), cut(disc(50, 50, 21)), line(12, "M50 4 L50 96"))
)

// Marks on cards and glows.
var (
	Set = of(area("M50 0 L94 25 L94 75 L50 100 L6 75 L6 25 Z"),
		cut(area("M50 16 L83 72 L17 72 Z")), area("M50 38 L64 62 L36 62 Z"))
	Hexagon = of(area("M50 0 L94 25 L94 75 L50 100 L6 75 L6 25 Z"))
	Rank    = of(line(15, "M20 44 L50 18 L80 44"), line(15, "M20 76 L50 50 L80 76"))
	Check   = of(line(20, "M16 54 L40 78 L84 26"))
	Shield  = of(area(shield))
	sword   = of(area("M96 4 L90 30 L46 70 L30 54 L70 10 Z"), line(12, "M18 48 L52 82"), line(13, "M36 64 L12 88"))
	Plus    = of(line(26, "M50 13 L50 87"), line(26, "M13 50 L87 50"))
	Up      = of(area("M50 10 L98 90 L2 90 Z"))
	Ring    = of(disc(50, 50, 48), cut(disc(50, 46, 30)))
	Turn    = of(line(13, "M14 44 C20 8 70 6 80 30"), area("M62 36 L98 20 L92 58 Z"),
		line(13, "M86 62 C76 94 30 92 20 70"), area("M38 64 L2 80 L8 42 Z"))
	Down = of(area("M50 90 L2 10 L98 10 Z"))
)

// Icons has a sign for each of a tile's icons.
var Icons = map[scene.Icons]Sign{
	scene.Asleep: of(line(14, "M10 44 L50 44 L10 90 L50 90"), line(11, "M62 10 L92 10 L62 44 L92 44")),
	scene.Goaded: of(line(14, "M36 8 C36 28 28 36 8 36"), line(14, "M64 8 C64 28 72 36 92 36"),
		line(14, "M36 92 C36 72 28 64 8 64"), line(14, "M64 92 C64 72 72 64 92 64")),
	scene.Flying: of(area("M99 6 C98 24 90 34 76 40 L90 42 C84 56 74 60 60 62 L72 68 C60 80 44 80 30 78 L8 96 " +
		"C0 60 12 34 44 24 C64 18 82 16 99 6 Z")),
	scene.Deathtouch:  Skull,
	scene.FirstStrike: sword,
	scene.DoubleStrike: of(area("M27 0 L41 18 L38 64 L16 64 L13 18 Z"), area("M73 0 L87 18 L84 64 L62 64 L59 18 Z"),
		line(11, "M8 70 L92 70"), line(12, "M27 70 L27 94"), line(12, "M73 70 L73 94")),
	scene.Trample: of(area("M50 0 C60 16 63 34 62 50 C72 38 84 30 99 26 C97 48 88 64 76 76 C72 92 62 99 50 99 " +
		"C38 99 28 92 24 76 C12 64 3 48 1 26 C16 30 28 38 38 50 C37 34 40 16 50 0 Z")),
	scene.Menace: of(area("M4 2 L32 26 L68 26 L96 2 C100 60 80 86 50 99 C20 86 0 60 4 2 Z"),
		cut(area("M18 42 L45 56 L26 66 Z")), cut(area("M82 42 L55 56 L74 66 Z"))),
	scene.Reach:    of(line(12, "M8 66 C24 36 76 36 92 66"), line(12, "M50 24 L50 94"), area("M50 0 L74 32 L26 32 Z")),
	scene.Lifelink: of(area("M50 94 C20 70 3 54 3 33 C3 6 38 0 50 26 C62 0 97 6 97 33 C97 54 80 70 50 94 Z")),
	scene.Indestructible: of(area("M0 20 L98 20 L98 36 C78 40 70 46 68 58 C68 68 76 72 86 76 L86 90 L24 90 L24 76 " +
		"C34 72 42 68 42 56 C22 52 6 40 0 20 Z")),
	scene.Hexproof: of(line(12, "M50 6 L88 28 L88 72 L50 94 L12 72 L12 28 Z"), disc(50, 50, 16)),
	scene.Vigilance: of(area("M0 50 C24 8 76 8 100 50 C76 92 24 92 0 50 Z"),
		cut(disc(50, 50, 24)), disc(50, 50, 13)),
	scene.Haste:    of(area("M66 0 L14 58 L44 58 L32 100 L88 38 L56 38 Z")),
	scene.Defender: Shield,
	scene.Ward:     of(line(12, "M8 86 C8 -14 92 -14 92 86"), disc(50, 68, 22)),
	scene.Unblockable: of(line(14, "M6 50 L66 50"), area("M60 22 L100 50 L60 78 Z"), line(16, "M36 8 L36 24"),
		line(16, "M36 76 L36 92")),
	scene.Protection: of(area(shield), cut(line(14, "M50 28 L50 74")), cut(line(14, "M29 47 L71 47"))),
	scene.Shroud: of(area("M50 2 C78 14 88 50 94 96 L6 96 C12 50 22 14 50 2 Z"),
		cut(area("M50 30 C68 42 68 66 50 80 C32 66 32 42 50 30 Z"))),
	scene.Landwalk: of(line(28, "M26 46 L26 62"), disc(27, 91, 9), line(28, "M74 14 L74 30"), disc(73, 59, 9)),
}

// Emblems has a sign for each seat.
var Emblems = map[scene.Emblem]Sign{
	scene.Crown: of(area("M4 26 L30 48 L50 12 L70 48 L96 26 L86 72 L14 72 Z"), area("M14 79 L86 79 L86 91 L14 91 Z"),
		disc(50, 13, 7), disc(7, 26, 7), disc(93, 26, 7)),
	scene.Tower: of(area("M16 4 L32 4 L32 17 L42 17 L42 4 L58 4 L58 17 L68 17 L68 4 L84 4 L84 32 L73 42 L77 84 L86 86 "+
		"L86 97 L14 97 L14 86 L23 84 L27 42 L16 32 Z"), cut(line(18, "M50 70 L50 99"))),
	scene.Moon: of(disc(50, 50, 46), cut(disc(71, 37, 37))),
	scene.Star: of(area("M50 2 L63 35 L99 38 L71 61 L80 96 L50 77 L20 96 L29 61 L1 38 L37 35 Z")),
	scene.Key: of(disc(30, 30, 27), line(14, "M44 44 L89 89"), line(12, "M85 85 L73 94"), line(12, "M69 69 L56 80"),
		cut(disc(28, 28, 11))),
	scene.Anchor: of(disc(50, 15, 14), line(12, "M50 24 L50 90"), line(10, "M30 40 L70 40"),
		line(12, "M14 64 C20 98 80 98 86 64"), area("M2 74 L8 48 L30 64 Z"), area("M98 74 L92 48 L70 64 Z"),
		cut(disc(50, 15, 6))),
}
