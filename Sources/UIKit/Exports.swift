// What there is of UIKit belongs to the views, as `import SwiftUI` alone must bring it.
@_exported import WhirlViews
