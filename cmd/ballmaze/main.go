// Ballmaze drops balls through boards, and makes, solves, draws and plays mazes.
package main

import (
	"os"

	"github.com/ballmaze/ballmaze/internal/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:])) }
