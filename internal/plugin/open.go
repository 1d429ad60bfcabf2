package plugin

import (
	"context"
	"fmt"
	"net/url"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func newOpen(a *app) *cobra.Command {
	var (
		forward, noBrowser bool
		port               uint16
	)
	command := &cobra.Command{
		Use:   "open NAME",
		Short: "Open JupyterLab in your browser, starting the playground if need be",
		Long: `Open JupyterLab in your browser, signed in, starting the playground if need be.

A playground with no public address, or behind a console, is reached through a port of 127.0.0.1, until you press Ctrl-C.
The variable BROWSER chooses the browser. If there is none, the link is printed.`,
	}
	command.Flags().BoolVar(&forward, "port-forward", false, "Forward a port even if the playground has a public address")
	command.Flags().Uint16Var(&port, "port", 0, "The local port to forward (default: any free one)")
	command.Flags().BoolVar(&noBrowser, "no-browser", false, "Only print the link")
	return a.onPlayground(command, func(ctx context.Context, s *session, playground *v1alpha1.QiskitPlayground) error {
		if err := s.Start(ctx, playground); err != nil {
			return err
		}
		token, err := a.token(ctx, s, playground)
		if err != nil {
			return err
		}
		address := playground.PublicURL()
		// A console admits only its own sessions, and never a token.
		if forward = forward || port != 0 || address == "" || playground.Spec.Expose.Console != nil; forward {
			if address, err = s.Forward(ctx, playground, port, a.sayError); err != nil {
				return err
			}
		} else if !strings.HasPrefix(address, "https://") && !strings.HasPrefix(address, "http://") {
			// The system's opener would run whatever handles another scheme.
			return fmt.Errorf("the playground's address %q is not a web address; pass --port-forward", address)
		}
		link := address + "/lab"
		if token != "" {
			link += "?token=" + url.QueryEscape(token)
		}
		if !noBrowser && openInBrowser(link) {
			a.say("Opened %s in your browser.", address)
		} else {
			a.result("%s", link)
		}
		if forward {
			a.say("Forwarding %s until you press Ctrl-C. The playground keeps running after that.", address)
			<-ctx.Done()
		}
		return nil
	})
}

func (a *app) sayError(err error) { a.say("warning: %v", err) }
