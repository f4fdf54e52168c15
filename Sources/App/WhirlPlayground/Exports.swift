// The window's own interface is written in SwiftUI, and so are the views that callers pass in.
@_exported import SwiftUI
