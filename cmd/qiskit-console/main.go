// Command qiskit-console is the web console of QiskitClassrooms.
package main

import (
	"fmt"
	"log/slog"
	"os"
	"strings"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client/config"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager/signals"

	project "github.com/qiskit-playground/qiskit-playground-operator"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console"
)

func main() {
	var (
		options console.Options
		address string
	)
	command := &cobra.Command{
		Use:   "qiskit-console",
		Short: "Serve the web console in which staff run a class and students open their playgrounds",
		Long: `Serve the web console in which staff run a class and students open their playgrounds.

Environment:
  KUBECONFIG                 the cluster, when not running in one
  QISKIT_SESSION_KEY         at least 32 random characters, the same for every replica
  QISKIT_OIDC_CLIENT_SECRET  the secret of --oidc-client-id
  QISKIT_SMTP_USERNAME       with QISKIT_SMTP_PASSWORD, the account at --smtp-host
  HTTPS_PROXY, NO_PROXY      the way to --oidc-issuer; a pod reaches its own API server directly`,
		Version:      project.Version(),
		Args:         cobra.NoArgs,
		SilenceUsage: true,
		RunE: func(*cobra.Command, []string) error {
			options.SessionKey, options.OIDC.ClientSecret = os.Getenv("QISKIT_SESSION_KEY"), os.Getenv("QISKIT_OIDC_CLIENT_SECRET")
			options.Mail.Username, options.Mail.Password = strings.TrimSpace(os.Getenv("QISKIT_SMTP_USERNAME")), strings.TrimRight(os.Getenv("QISKIT_SMTP_PASSWORD"), "\r\n")
			options.Log = slog.New(slog.NewJSONHandler(os.Stderr, nil))
			log.SetLogger(logr.FromSlogHandler(options.Log.Handler()))
			klog.SetSlogLogger(options.Log)
			cluster, err := config.GetConfig()
			if err != nil {
				return fmt.Errorf("finding the cluster; set KUBECONFIG: %w", err)
			}
			options.Log.Info("Starting", "version", project.Version(), "url", options.URL, "namespaces", options.Namespaces)
			return console.Run(signals.SetupSignalHandler(), cluster, options, address)
		},
	}
	command.Flags().StringVar(&address, "listen", ":8080", "the address to listen on")
	options.BindFlags(command.Flags())
	if command.Execute() != nil {
		os.Exit(1)
	}
}
