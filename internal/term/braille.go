package term

// A Braille character is two dots wide and four high, which makes dots about square.
const (
	DotsAcross = 2
	DotsDown   = 4
)

// Dots is the dots of one character that are raised.
type Dots uint8

// Dot returns the one at a place, counted in dots from the corner of any character.
func Dot(x, y int) Dots {
	return [DotsDown][DotsAcross]Dots{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}[y%DotsDown][x%DotsAcross]
}

// Rune returns the character.
func (d Dots) Rune() rune { return '\u2800' | rune(d) }
