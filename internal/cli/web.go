package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net"
	"os"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/internal/progress/folder"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/web"
)

// usualAddr is fixed so that links to boards keep working from one run to the next.
const usualAddr = "127.0.0.1:1706"

type webOptions struct {
	mazeOptions
	addr   string
	noOpen bool
}

func webCommand() *cobra.Command {
	var o webOptions
	cmd := &cobra.Command{
		Use:   "web [FILE]",
		Short: "Tilt mazes and play with boards in the browser",
		Long: `Serve the browser game and open it: drag to tilt or turn a maze while gravity
rolls the ball, play the walking and rolling games, or flip the cells of a board
and watch the balls fall. FILE is a maze or a board to start with. A maze opens
under tilt, unless it is a rolling level or --rule is given.

The page is built into the program and loads nothing from the network. Ctrl-C
stops the server.`,
		Example: `  ballmaze web
  ballmaze web maze.txt
  ballmaze web --addr 0.0.0.0:8000 --no-open   # for a phone on the same network`,
		Args: optionalFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := cmp.Or(onlyWith(cmd, len(args) > 0, "a FILE", "from", "to", "wall", "hole", "rule"), o.settle(cmd)); err != nil {
				return err
			}
			config := web.Config{Store: folder.Open()}
			if len(args) > 0 {
				if err := o.readOwn(cmd.Context(), args, &config); err != nil {
					return err
				}
			}
			return interruptible(cmd.Context(), func(ctx context.Context) error { return o.serve(ctx, config) })
		},
	}
	cmd.Flags().StringVar(&o.addr, "addr", "", "listen on this `HOST:PORT` (default "+usualAddr+", or any free port)")
	cmd.Flags().BoolVar(&o.noOpen, "no-open", false, "do not open the browser")
	o.addRule(cmd, session.TiltGame)
	o.addEnds(cmd)
	return cmd
}

func (o *webOptions) readOwn(ctx context.Context, args []string, config *web.Config) error {
	in, err := openInput(args, "a board or a maze")
	if err != nil {
		return err
	}
	defer in.Close()
	p, err := o.readAny(in)
	if err != nil {
		return err
	}
	config.Board, config.Title = p.board, in.title()
	if p.squares != nil {
		config.Maze = p.squares.Maze
	}
	if err := config.Check(); err != nil || p.board != nil { // before a long search for the ends
		return in.blame(err)
	}
	own, game, err := o.toPlay(ctx, in, p)
	config.Maze, config.Course, config.Hole = own.Maze, own.Course, own.Hole
	if game == session.RollGame || o.game == session.WalkGame { // else the page tilts it
		config.Game = game
	}
	return cmp.Or(err, in.blame(config.Check()))
}

func (o *webOptions) serve(ctx context.Context, config web.Config) error {
	host, port, err := net.SplitHostPort(cmp.Or(o.addr, usualAddr))
	if err != nil {
		return fmt.Errorf("--addr %q is not HOST:PORT, such as %s", o.addr, usualAddr)
	}
	host = cmp.Or(host, "127.0.0.1") // a bare port is no request to let the network in
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil && o.addr == "" {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		return err
	}
	at := *listener.Addr().(*net.TCPAddr)
	if !at.IP.IsLoopback() {
		note("anyone who can reach %v can play, and change your scores", &at)
	}
	if at.IP.IsUnspecified() {
		at.IP = net.IPv4(127, 0, 0, 1)
	}
	url := "http://" + at.String() + "/"
	if _, err := fmt.Fprintln(os.Stdout, url); err != nil {
		return err
	}
	if !o.noOpen {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go func() {
			if browser.OpenURL(url) != nil {
				note("no browser could be started; open the address yourself")
			}
		}()
	}
	return web.Serve(ctx, listener, host, config)
}
