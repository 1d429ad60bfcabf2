package release

import (
	"errors"
	"fmt"
	"strings"

	helmclient "github.com/operator-framework/helm-operator-plugins/pkg/client"
	"helm.sh/helm/v3/pkg/chart"
	helmrelease "helm.sh/helm/v3/pkg/release"
	"helm.sh/helm/v3/pkg/storage/driver"
)

// actions decorates the library's Helm client so that no state of a release is a dead end.
type actions struct {
	helmclient.ActionInterface
	pass *pass
}

// Get unlocks a release whose last action was cut short. Helm would refuse to
// touch it for good; marked as failed, it is upgraded in place. Only one pass
// runs for a playground at a time, so no action can still be under way.
func (a *actions) Get(name string, opts ...helmclient.GetOption) (*helmrelease.Release, error) {
	rel, err := a.ActionInterface.Get(name, opts...)
	if err != nil || a.pass.request.Playground.DeletionTimestamp != nil {
		return rel, err
	}
	if status := rel.Info.Status; status != helmrelease.StatusDeployed && status != helmrelease.StatusFailed {
		rel.SetStatus(helmrelease.StatusFailed, fmt.Sprintf("Interrupted while %s", status))
		if err := a.Config().Releases.Update(rel); err != nil {
			return nil, fmt.Errorf("unlocking the release: %w", err)
		}
	}
	return rel, nil
}

func (a *actions) Install(name, namespace string, chrt *chart.Chart, values map[string]any, opts ...helmclient.InstallOption) (*helmrelease.Release, error) {
	return a.noteRevision(a.ActionInterface.Install(name, namespace, chrt, values, opts...))
}

func (a *actions) Upgrade(name, namespace string, chrt *chart.Chart, values map[string]any, opts ...helmclient.UpgradeOption) (*helmrelease.Release, error) {
	return a.noteRevision(a.ActionInterface.Upgrade(name, namespace, chrt, values, opts...))
}

func (a *actions) noteRevision(rel *helmrelease.Release, err error) (*helmrelease.Release, error) {
	// A dry run ends as pending.
	if err == nil && rel.Info.Status == helmrelease.StatusDeployed {
		a.pass.outcome.Revision = rel.Version
	}
	return rel, err
}

// Reconcile mends drift. The library's own would patch whatever has the name.
func (a *actions) Reconcile(rel *helmrelease.Release) error {
	wanted, err := a.pass.objects.Build(strings.NewReader(rel.Manifest), false)
	if err != nil {
		return err
	}
	_, err = a.pass.objects.Update(nil, wanted, false)
	return err
}

// Uninstall treats someone else's release as none at all.
func (a *actions) Uninstall(name string, opts ...helmclient.UninstallOption) (*helmrelease.UninstallReleaseResponse, error) {
	if err := a.pass.objects.prune(nil, nil); err != nil {
		return nil, err
	}
	response, err := a.ActionInterface.Uninstall(name, opts...)
	if _, conflict := errors.AsType[*ConflictError](err); conflict {
		return nil, driver.ErrReleaseNotFound
	}
	return response, err
}
