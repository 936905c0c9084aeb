//go:build nopictures

package mazeimage

// The static site's game reads only its own saved mazes. A decoder is linked as
// soon as it is imported, so this tag is what keeps them out of the first load.
const readsPictures = false

var decodable []format
