package plugin

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/kept"
)

// completionTimeout keeps an unreachable cluster from freezing the shell.
const completionTimeout = 5 * time.Second

// completeName completes a playground's name, and then a file that has one of these extensions, if any are given.
func (a *app) completeName(extensions ...string) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		switch {
		case len(args) == 0:
			return a.names(command.Context(), &v1alpha1.QiskitPlaygroundList{}), cobra.ShellCompDirectiveNoFileComp
		case len(args) == 1 && len(extensions) > 0:
			return extensions, cobra.ShellCompDirectiveFilterFileExt
		default:
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
	}
}

func (a *app) completeNamespaces(command *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
	return a.names(command.Context(), &corev1.NamespaceList{}), cobra.ShellCompDirectiveNoFileComp
}

func (a *app) completeContexts(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	config, _ := a.flags.ToRawKubeConfigLoader().RawConfig()
	return slices.Sorted(maps.Keys(config.Contexts)), cobra.ShellCompDirectiveNoFileComp
}

func (a *app) completionContext(ctx context.Context) (context.Context, context.CancelFunc) {
	*a.flags.Timeout = completionTimeout.String() // Discovery takes no context.
	return context.WithTimeout(ctx, completionTimeout)
}

// completeHome is completeName with the names of kept claims too.
func (a *app) completeHome(extensions ...string) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		names, directive := a.completeName(extensions...)(command, args, typed)
		ctx, cancel := a.completionContext(command.Context())
		defer cancel()
		if s, err := a.connect(); err == nil && len(args) == 0 {
			claims, _ := kept.List(ctx, s, s.namespace, labels.Everything())
			for _, claim := range claims {
				names = append(names, claim.Playground())
			}
		}
		return names, directive
	}
}

// names is empty after any failure, since a shell has nowhere to show one.
func (a *app) names(ctx context.Context, list client.ObjectList) (names []string) {
	ctx, cancel := a.completionContext(ctx)
	defer cancel()
	if s, err := a.connect(); err == nil && s.List(ctx, list, client.InNamespace(s.namespace)) == nil {
		_ = meta.EachListItem(list, func(item runtime.Object) error {
			object, err := meta.Accessor(item)
			if err == nil {
				names = append(names, object.GetName())
			}
			return err
		})
	}
	return names
}
