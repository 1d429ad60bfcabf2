package v1alpha1

// Expose gives a playground a host name: on its Route where the cluster has
// Routes, and elsewhere on an Ingress, or on an HTTPRoute if gateway is set.
//
// +kubebuilder:validation:XValidation:rule="!has(self.gateway) || !(has(self.ingressClassName) || has(self.tlsSecret))",message="ingressClassName and tlsSecret are for an Ingress; with gateway, TLS is set on the Gateway"
type Expose struct {
	// Host is the playground's host name, such as kim.lab.example.edu, with no scheme or port.
	// +optional
	Host DNSName `json:"host,omitempty"`
	// IngressClassName is the class of the Ingress. Leave it out for the cluster's default.
	// +optional
	IngressClassName DNSName `json:"ingressClassName,omitempty"`
	// TLSSecret names the Secret that holds the certificate of the Ingress or Route.
	// +optional
	TLSSecret DNSName `json:"tlsSecret,omitempty"`
	// Annotations go on the Route, Ingress or HTTPRoute, and replace defaults of the same key.
	// +optional
	Annotations map[string]string `json:"annotations,omitempty"`
	// Gateway is the Gateway that an HTTPRoute attaches to.
	// +optional
	Gateway *Gateway `json:"gateway,omitempty"`
	// Console has a console serve the host, in place of a Route, an Ingress or an HTTPRoute, and closes the playground to all
	// but that console and the operator. A classroom with access: Console sets it.
	// +optional
	Console *Console `json:"console,omitempty"`
}

// Console names the console that serves a playground's host.
type Console struct {
	// Namespace is where the console's pods run.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	Namespace string `json:"namespace"`
}

// Gateway names a Gateway of the Gateway API.
type Gateway struct {
	// Name is the Gateway's name.
	Name DNSName `json:"name"`
	// Namespace is the Gateway's namespace. The default is the playground's.
	// +optional
	Namespace DNSName `json:"namespace,omitempty"`
	// SectionName is the one listener to attach to, such as the HTTPS one. The default is all that match the host.
	// +optional
	SectionName DNSName `json:"sectionName,omitempty"`
	// Timeout bounds a request, such as 30m. The default is 1h. With none, the route sets no timeouts, for a Gateway that refuses them.
	// +kubebuilder:validation:MaxLength=28
	// +kubebuilder:validation:XValidation:rule="self.matches('^(none|([0-9]{1,5}(h|m|s|ms)){1,4})$')",message="write a time like 30m or 1h, or none"
	// +optional
	Timeout string `json:"timeout,omitempty"`
}

// DNSName is a name made of lower-case DNS labels.
//
// +kubebuilder:validation:MaxLength=253
// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$`
type DNSName string

// NetworkPolicy isolates a playground.
type NetworkPolicy struct {
	// Enabled lets in only Jupyter's port, and not from other playgrounds, and
	// lets out only DNS, public addresses and allowEgressTo.
	// +optional
	Enabled *bool `json:"enabled,omitempty"`
	// AllowEgressTo lists private networks that the notebook may reach as well, such as 10.20.0.0/16.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	// +kubebuilder:validation:items:MaxLength=49
	// +kubebuilder:validation:items:Format=cidr
	// +optional
	AllowEgressTo []string `json:"allowEgressTo,omitempty"`
	// AllowIngressFrom lists networks that may reach Jupyter's port as well, for a load balancer that is not a pod.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	// +kubebuilder:validation:items:MaxLength=49
	// +kubebuilder:validation:items:Format=cidr
	// +optional
	AllowIngressFrom []string `json:"allowIngressFrom,omitempty"`
}
