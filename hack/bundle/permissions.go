package main

import (
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
)

// clusterScoped are the resources that no Role can grant. Only these are granted
// cluster-wide; OLM grants the rest in the namespaces that the operator serves.
var clusterScoped = []string{"tokenreviews", "subjectaccessreviews", "namespaces"}

// rulesOf are the rules of every role that is bound to a service account. Roles
// bound to nobody stay out of the bundle: OLM makes its own editor and viewer
// roles, and two installations would both claim a ClusterRole of a fixed name.
func (in *input) rulesOf(account string) (rules []rbacv1.PolicyRule) {
	isAccount := func(subject rbacv1.Subject) bool {
		return subject.Kind == rbacv1.ServiceAccountKind && subject.Name == account
	}
	for _, binding := range in.bindings {
		for _, role := range in.roles {
			if role.Kind == binding.RoleRef.Kind && role.Name == binding.RoleRef.Name && slices.ContainsFunc(binding.Subjects, isAccount) {
				rules = append(rules, role.Rules...)
			}
		}
	}
	return rules
}

// splitRules goes by resource, because controller-gen merges resources that have the same verbs into one rule.
func splitRules(rules []rbacv1.PolicyRule) (namespaced, clusterWide []rbacv1.PolicyRule) {
	for _, rule := range rules {
		local, global := rule, rule
		local.Resources, global.Resources = nil, nil
		for _, resource := range rule.Resources {
			if slices.Contains(clusterScoped, resource) {
				global.Resources = append(global.Resources, resource)
			} else {
				local.Resources = append(local.Resources, resource)
			}
		}
		if len(local.Resources) > 0 {
			namespaced = append(namespaced, local)
		}
		if len(global.Resources) > 0 || len(rule.NonResourceURLs) > 0 {
			clusterWide = append(clusterWide, global)
		}
	}
	return namespaced, clusterWide
}
