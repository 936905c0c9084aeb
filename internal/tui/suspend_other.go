//go:build !unix

package tui

import tea "charm.land/bubbletea/v2"

func suspendOnSignal(*tea.Program) func() { return func() {} }

func suspend() tea.Msg { return nil }
