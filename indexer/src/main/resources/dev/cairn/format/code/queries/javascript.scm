; inherits: ecmascript

(field_definition property: (_) @name value: [(arrow_function) (function_expression)] @value) @definition.function
(field_definition property: (_) @name value: (_)? @value) @definition.field
(assignment_expression
  left: (member_expression object: (this) @owner property: (_) @name)
  right: [(arrow_function) (function_expression)] @value) @definition.function
(class_heritage (_) @extends)
(assignment_expression left: (member_expression object: (this))) @field

(formal_parameters (identifier) @name @parameter)
(formal_parameters (assignment_pattern left: (identifier)? @name right: (_) @value) @parameter @optional)
(formal_parameters (rest_pattern (_) @name) @parameter @rest)
(formal_parameters [(object_pattern) (array_pattern)] @parameter)

([(jsx_opening_element name: (_) @value) (jsx_self_closing_element name: (_) @value)] @call (#match? @value "^[A-Z]|[.]"))
([(jsx_opening_element name: (_) @ignore) (jsx_self_closing_element name: (_) @ignore) (jsx_closing_element name: (_) @ignore)]
  (#match? @ignore "^[a-z][\\w-]*$"))
(jsx_attribute . (property_identifier) @name (jsx_expression)? @value) @entry
