; inherits: typescript

([(jsx_opening_element name: (_) @value) (jsx_self_closing_element name: (_) @value)] @call (#match? @value "^[A-Z]|[.]"))
([(jsx_opening_element name: (_) @ignore) (jsx_self_closing_element name: (_) @ignore) (jsx_closing_element name: (_) @ignore)]
  (#match? @ignore "^[a-z][\\w-]*$"))
(jsx_attribute . (property_identifier) @name (jsx_expression)? @value) @entry
