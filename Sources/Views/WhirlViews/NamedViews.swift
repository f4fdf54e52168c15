// The views that the timeline and the picker call by their own names, and not by those of their bodies.

extension Color: NamedView {}
extension LinearGradient: NamedView {}
extension RadialGradient: NamedView {}
extension AngularGradient: NamedView {}
extension EllipticalGradient: NamedView {}
extension MeshGradient: NamedView {}
extension HStack: NamedView {}
extension VStack: NamedView {}
extension ZStack: NamedView {}
extension LazyHStack: NamedView {}
extension LazyVStack: NamedView {}
extension LazyHGrid: NamedView {}
extension LazyVGrid: NamedView {}
extension Grid: NamedView {}
extension ScrollView: NamedView {}
