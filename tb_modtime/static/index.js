var A,Gr,rl,Ke,Yo,Xt,qr,Kt,Xr,Qo,jo,Yr,kt=Symbol.for("pv"),Yt={},jt=[],nl=/^m(i|n|o|s|text|space)$/,jr=Array.isArray,Zr=jt.slice,Ze=Object.assign;function je(e){e&&e.parentNode&&e.remove()}function zt(e,t,o,n,s){var i={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:kt,__v:s||++Gr,__i:-1,__u:0};return!s&&A.vnode&&A.vnode(i),i}function k(e){return e.children}function Gt(e,t){this.props=e,this.context=t,this.__g=0}function Qe(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Qe(e.__,e.__i+1)}function Zo(e){(8&e.__g||(e.__g|=8,Ke.push(e),Xt++))&&Yo==A.debounceRendering||((Yo=A.debounceRendering)||queueMicrotask)(Qr)}function Qr(){try{for(var e,t,o,n,s,i,a,l=1;Ke.length;)if(A.__k&&A.__k(),Ke.length>l&&Ke.sort(qr),e=Ke.shift(),l=Ke.length,e&&8&e.__g&&(s=e.__P)&&(n=(t=e.__v).__e,i=[],a=[],(o=Ze({constructor:kt},t)).__v=t.__v+1,A.vnode&&A.vnode(o),Jo(s,o,t,e.__n,s.namespaceURI,32&t.__u?[n]:null,i,n||Qe(t),32&t.__u,a),o.__v=t.__v,o.__.__k[o.__i]=o,on(i,o,a),t.__=t.__e=null,o.__e!=n))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(Xt=Ke.length)&&(Yo||queueMicrotask)(Qr)}}function Jr(e,t,o,n,s,i,a,l,c,u,p){var d,f,m,h,g,b,v,_=n.__k||jt;for(jr(t)||(t=[t]),c=sl(o,t,_,c,b=t.length),d=0;d<b;d++)(m=o.__k[d])!=null&&(f=~m.__i&&_[m.__i]||Yt,m.__i=d,v=Jo(e,m,f,s,i,a,l,c,u,p),h=m.__e,(f.ref!=m.ref||8&f.__u)&&(f.ref&&er(f.ref,null,m,f),m.ref&&p.push(m.ref,m.__c||h,m)),g=g||h,!(4&m.__u)||m.__v&&c&&c==f.__e&&typeof m.type=="function"?typeof m.type=="function"&&v!==void 0?c=v:h&&(c=h.nextSibling):c=en(m,c,e,!f.__v),f.__&&(f.__=f.__e=null),m.__u&=-21);return o.__e=g,c}function sl(e,t,o,n,s){var i,a,l,c,u,p,d,f,m,h=o.length,g=h,b=0,v=0,_=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=_[i]=zt(null,a):jr(a)?a=_[i]=zt(k,{children:a}):a.constructor===kt&&a.__b?a=_[i]=zt(a.type,a.props,a.key,a.ref,a.__v):_[i]=a,c=i+b,a.__=e,a.__b=e.__b+1,l=null,~(u=a.__i=il(a,o,c,g))&&(g--,(l=o[u])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,u==c-1?b--:u==c+1?b++:u!=c&&(u>c?b--:b++,v=1)):(~u||(s>h?b--:s<h&&b++),typeof a.type!="function"&&(a.__u|=4))):_[i]=null;if(v){for(p=[],d=[],i=0;i<s;i++)if((a=_[i])&&16&a.__u){for(b=0,f=p.length;b<f;)p[m=b+f>>1]<a.__i?b=m+1:f=m;p[b]=a.__i,d[i]=b+1}for(b=p.length;i--;)d[i]&&(d[i]==b?b--:_[i].__u|=4)}if(g)for(i=0;i<h;i++)!(l=o[i])||2&l.__u||(l.__e==n&&(n=Qe(l)),tr(l,l));return n}function en(e,t,o,n){var s,i,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=en(a,t,o,!1));return t}for(t&&!t.parentNode&&(t=Qe(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!n&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function il(e,t,o,n){var s,i=e.key,a=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&a==l.type)return o;if(n>(c?1:0)){for(s=o-1;s>=0;s--)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s;for(s=o+1;s<t.length;s++)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s}return-1}function zr(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function Ht(e,t,o,n,s){var i,a;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||zr(e.style,t);if(o)for(t in o)n&&o[t]===n[t]||zr(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof n=="function"||(a=jo[t]||(jo[t]=al(t)),(e.__a||(e.__a={}))[t]=Qo,i=t!=(t=t.replace(Xr,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function al(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[Kt]==null)t[Kt]=Qo++;else if(t[Kt]<this.__a[e])return;return o(A.event?A.event(t):t)}}}function Jo(e,t,o,n,s,i,a,l,c,u){var p,d,f,m,h,g,b,v,_,y,w,T,P,O,W,Oe,pe,we,ie=t.type;if(t.constructor!==kt)return null;128&o.__u&&(c=32&o.__u,p=o.__c.__z)&&(t.__u|=c,d=i=[],p.nodeType==8?l=qt(p,i):i.push(p),l=i[0]||l),(p=A.__b)&&p(t);e:if(typeof ie=="function"){f=a.length;try{if(v=t.props,_=(p=ie.prototype)&&p.render,y=(p=ie.contextType)&&n[p.__c],w=p?y?y.props.value:p.__:n,(m=o.__c)?(t.__c=m,2&m.__g&&(m.__g|=1)):(_?t.__c=m=new ie(v,w):(t.__c=m=new Gt(v,w),m.constructor=ie,m.render=cl),y&&y.sub(m),m.state||(m.state={}),m.__n=n,m.__g|=8,m.__h=[],m.__k=[]),_&&(m.__s||(m.__s=m.state),ie.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=Ze({},m.__s)),Ze(m.__s,ie.getDerivedStateFromProps(v,m.__s)))),h=m.props,g=m.state,m.__v=t,o.__c){if(v!==h&&_&&!ie.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(v,w),t.__v==o.__v&&!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(v,m.__s,w)===!1){t.__v!=o.__v&&(m.props=v,m.state=m.__s,m.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(ae){ae&&(ae.__=t)}),jt.push.apply(m.__h,m.__k),m.__k=[],m.__h.length&&a.push(m),l=Qe(o);break e}m.componentWillUpdate&&m.componentWillUpdate(v,m.__s,w),_&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(h,g,b)})}else _&&!ie.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),_&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=w,m.props=v,m.__P=e,m.__g&=-5,T=A.__r,P=_?1:25;do m.__g&=-9,T&&T(t),p=m.render(m.props,m.state=m.__s,m.context);while(8&m.__g&&--P);_&&(jt.push.apply(m.__h,m.__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(n=Ze({},n,m.getChildContext())),_&&o.__c&&m.getSnapshotBeforeUpdate&&(b=m.getSnapshotBeforeUpdate(h,g)),O=p&&p.type===k&&p.key==null?p.props.children:p,v.__P&&(p=l,s=(e=v.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(ae){ae&&tr(ae,ae)}),o.__k=null),l=o.__k&&Qe(o,0)),l=Jr(e,O,t,o,n,s,i,a,l,c,u),v.__P&&(t.__e=null,l=p),t.__u&=-161,d&&d.some(je),m.__h.length&&a.push(m),1&m.__g&&(m.__g&=-4)}catch(ae){if(a.length=f,t.__v=null,c||i)if(ae&&ae.then){if(t.__u|=128|c,i){for(~(pe=i.indexOf(l||void 0))||(pe=i.length);(we=i[pe-1])&&we.nodeType==8;)pe--;for(;pe<i.length;pe++)if(we=i[pe])if(i[pe]=null,W){if(we==Oe)break}else{if(we.nodeType!=8)break;we.data.startsWith("$s")&&(Oe=qt(W=we))}}if(!W){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;W=l}(p=qt(W=t.__c.__z||(t.__c.__z=W)))?(t.__e=W,l=p):t.__e=l,l=l&&l.nextSibling}else i&&i.some(je);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(rt){rt&&(rt.__=t)}),ae&&ae.then||tn(t),(p=o.__c)&&p.__v!=t&&((t.__c=p).__v=t),A.__e(ae,t,o)}}else l=t.__e=ll(o.__e,t,o,n,s,i,a,c,u,e);return(p=A.diffed)&&p(t),l}function qt(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function tn(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(tn))}function on(e,t,o){for(var n=0;n<o.length;)er(o[n++],o[n++],o[n++]);A.__c&&A.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){A.__e(i,s.__v)}})}function ll(e,t,o,n,s,i,a,l,c,u){var p,d,f,m,h,g,b,v,_=o.props||Yt,y=t.props,w=t.type;if(w=="svg"?s="http://www.w3.org/2000/svg":w=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(p=0;p<i.length;p++)if((h=i[p])&&(w?h.localName==w:h.nodeType==3)){e=h,i[p]=null;break}}if(!e){if(v=u.ownerDocument||document,!w)return v.createTextNode(y);e=v.createElementNS(s,w,y.is?y:u),l&&(A.__m&&A.__m(t,i),l=!1),i=null}if(w){if(u=w=="template"&&e.content||e,i=w=="textarea"&&y.defaultValue!=null?null:i&&Zr.call(u.childNodes),!l&&i)for(_={},p=0;p<e.attributes.length;p++)_[(h=e.attributes[p]).name]=h.value;for(p in _)h=_[p],p=="dangerouslySetInnerHTML"?f=h:p=="children"||p in y||p=="value"&&"defaultValue"in y||p=="checked"&&"defaultChecked"in y||Ht(e,p,null,h,s);for(p in y)h=y[p],p=="children"?m=h:p=="dangerouslySetInnerHTML"?d=h:p=="value"?g=h:p=="checked"?b=h:l&&typeof h!="function"||_[p]===h||Ht(e,p,h,_[p],s);d?(l||f&&(d.__html==f.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[]):(f&&(e.textContent=""),(w=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&nl.test(w))&&(s="http://www.w3.org/1999/xhtml"),Jr(u,m,t,o,n,s,i,a,i?i[0]:o.__k&&Qe(o,0),l,c),i&&i.some(je)),l&&w!="textarea"||(p="value",w=="progress"&&g==null?e.removeAttribute(p):g==null||g===e[p]&&(w!="progress"||g)||Ht(e,p,g,_[p],s),p="checked",b!=null&&b!=e[p]&&Ht(e,p,b,_[p],s))}else _===y||l&&e.data==y||(e.data=y);return e}function er(e,t,o,n){try{typeof e=="function"?t?t.__x=e(t)||1:n&&(n=n.__c||n.__e)&&(t=n.__x)&&(n.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){A.__e(s,o)}}function tr(e,t,o){var n,s,i,a;if(A.unmount&&A.unmount(e),!(n=e.ref)||n.current&&n.current!=e.__e||er(n,null,t,e),n=e.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(l){A.__e(l,t)}n.__P=n.__n=null}if(n=e.__k)for(a=0;a<n.length;a++)n[a]&&tr(n[a],t,typeof e.type!="function"||o&&!e.props.__P);o||((n=e.__c)&&(n=n.__z)&&(s=qt(n,i=[]))&&(n==e.__e&&i.some(je),je(s),je(n)),je(e.__e)),e.__e=e.__c=e.__=null}function cl(e,t,o){return this.constructor(e,o)}function rn(e,t){var o,n,s,i;A.__&&A.__(e,t),t.nodeType==9&&(t=t.documentElement),n=(o=e&&32&e.__u)?null:t.__k,t.__k=zt(k,{children:[e]}),s=[],i=[],Jo(t,t.__k,n||Yt,Yt,t.namespaceURI,n?null:t.firstChild?Zr.call(t.childNodes):null,s,n?n.__e:t.firstChild,o,i),on(s,t.__k,i),t.__k.props.children=null}function Zt(e){function t(o){var n,s;return this.getChildContext||(n=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&n.forEach(function(a){a.__g|=4,Zo(a)})},this.sub=function(i){n.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){n.delete(i),a&&a.call(i)}}),o.children}return t.__c="__cC"+Yr++,t.__=e,t.Provider=(t.Consumer=function(o,n){return o.children(n)}).contextType=t,t}A={__e:function(e,t,o,n){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,n||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(l){e=l}}throw Xt=0,e}},Gr=0,rl=function(e){return e!=null&&e.constructor===kt},Gt.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=Ze({},this.state)),typeof e=="function"&&(e=e(Ze({},o),this.props)),e&&(Ze(o,e),this.__v&&(t&&this.__k.push(t),Zo(this)))},Gt.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Zo(this))},Gt.prototype.render=k,Ke=[],Xt=0,qr=function(e,t){return e.__v.__b-t.__v.__b},Kt=Symbol(),Xr=/(PointerCapture)$|Capture$/i,Qo=0,jo={},Yr=0;var nn=globalThis.document?.getElementById("modtime-report"),N=!!nn,pl;async function sn(e,t){let{title:o,has_trace:n,answers:s}=await(pl??=ul(nn.textContent));if(e==="recordings")return{folders:[],folder_to_record_in:"",problems:[],default:o,recordings:[{id:o,run:"",worker:"",rank:null,cycle:1,written_ms:0,version:"",has_trace:n,is_unreadable:!1}],has_diff:!!s.diff};let i=t.rows?null:s[`${e} ${t.module??""}`],a=s[e]?s[`${e} ${t.clock}`]??s[e]:i;if(!a)throw new Error("This report has such figures only for the heaviest single modules.");let{error:l}=a;if(l)throw new Error(l);return a}function ul(e){let t=Uint8Array.from(atob(e),o=>o.charCodeAt(0));return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("gzip"))).json()}var fn,se,an,or=Object.is,Ct=0,hn=[],Qt=[],j=A,ln=j.__r,cn=j.diffed,pn=j.__c,un=j.unmount;function Rt(e){var t=fn++;j.__h&&j.__h(se,t,Ct||e),Ct=0;var o=se.__H||(se.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function E(e){return Ct=1,ml(bn,e)}function ml(e,t,o){var n,s=Rt(2);return s.t=e,s.__c||(s.__=[o?o(t):bn(void 0,t),function(i){var a=(s.__N||s.__)[0],l=s.t(a,i);or(a,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=se,se.__f||(se.__f=!0,se.shouldComponentUpdate=(n=se.shouldComponentUpdate,function(i,a,l){var c=this.__H;if(!c)return!0;var u=!1,p=this.props!=i;if(c.__.some(function(f){f.__N&&(u=!0,or(f.__[0],f.__N[0])||(p=!0))}),n){var d=n.call(this,i,a,l);return u?d||p:d}return!u||p}))),s.__}function D(e,t){var o=Rt(3);!j.__s&&nr(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,se.__H.__h.push(o))}function me(e,t){var o=Rt(4);!j.__s&&nr(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,se.__h.push(o))}function F(e){return Ct=5,S(function(){return{current:e}},[])}function S(e,t){var o=Rt(7);return nr(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function nt(e,t){return Ct=8,S(function(){return e},t)}function st(e){var t=se.context[e.__c],o=Rt(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(se)),t.props.value):e.__}function gn(e){for(var t,o=[],n=function(){try{Tt(t)}catch(s){e?j.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=Qt.shift();)n();Qt=o}function dl(){var e;do for(gn(1);e=hn.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Tt),t.__h.some(rr),t.__h=[]}catch(o){t.__h=[],j.__e(o,e.__v)}}while(Qt.length)}j.__k=gn,j.__r=function(e){ln&&ln(e);var t=e.__c,o=t.__H;o&&(se==t?t.__h=[]:(o.__h.some(Tt),o.__h.some(rr)),o.__h=[],o.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),se=t,fn=0},j.diffed=function(e){cn&&cn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&dn(hn.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),se=null},j.__c=function(e,t){t.some(function(o){try{o.__h.some(Tt),o.__h=o.__h.filter(function(n){return!n.__||rr(n)})}catch(n){o.__h=[function(){throw n}]}}),pn&&pn(e,t)},j.unmount=function(e){un&&un(e);var t,o,n=e.__c;n&&n.__H&&(n.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,dn(Qt.push(s))}else Tt(s)}catch(i){t=i}}),n.__H=void 0,t&&j.__e(t,n.__v))};var mn=typeof requestAnimationFrame=="function";function fl(e){var t=function(){clearTimeout(o),mn&&cancelAnimationFrame(n),setTimeout(e)},o=setTimeout(t,35),n=mn&&requestAnimationFrame(t)}function dn(e){e!=1&&an==j.requestAnimationFrame||((an=j.requestAnimationFrame)||fl)(dl)}function Tt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function rr(e){e.__c=e.__()}function nr(e,t){return!e||e.length!=t.length||t.some(function(o,n){return!or(o,e[n])})}function bn(e,t){return typeof t=="function"?t(e):t}var hl=Symbol.for("pv"),gl=0;function r(e,t,o,n,s,i){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var u={type:e,props:c,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:hl,__v:--gl,__i:-1,__u:0};return(s||i)&&(u.__source=s,u.__self=i),A.vnode&&A.vnode(u),u}var bl={chevron:"M6 4l4 4-4 4",search:"M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",expand:"M5 6l3-3 3 3M5 10l3 3 3-3",collapse:"M5 3l3 3 3-3M5 13l3-3 3 3",focus:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",download:"M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",group:"M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",fold:"M8 2.5l6 3-6 3-6-3zM2 8.5l6 3 6-3M2 11l6 3 6-3",arrow:"M8 3v10M4.5 9.5L8 13l3.5-3.5",info:"M8 1.75a6.25 6.25 0 100 12.5 6.25 6.25 0 000-12.5zM8 7.5V11M8 5v.1",pane:"M2 3h12v10H2zM10 3v10",range:"M5 3H2.5v10H5M11 3h2.5v10H11M6 8h4",path:"M1.5 4.5H6v7h4v-7h4.5",list:"M2.5 4h11M2.5 8h7.5M2.5 12h4",close:"M4 4l8 8M12 4l-8 8"};function H({name:e}){return r("svg",{class:`icon icon-${e}`,viewBox:"0 0 16 16","aria-hidden":"true",children:r("path",{d:bl[e]})})}function C({label:e,icon:t,shortcut:o,isPressed:n,disabled:s,onClick:i}){return r("button",{type:"button",class:"button",title:o&&`${e} (${o})`,"aria-pressed":n,disabled:s,onClick:i,children:[t&&r(H,{name:t}),e]})}var _l=Object.entries({ns:.001,\u00B5s:1,ms:1e3,s:1e6}),wl=Object.entries({"":1,K:1e3,M:1e6,B:1e9,T:1e12}),xl=["B","KiB","MiB","GiB","TiB"].map((e,t)=>[e,1024**t]),yl=["",..."KMGTPE"].map((e,t)=>[e,1e3**t]);function Z(e){return e?Jt(e,_l):{number:"0",unit:""}}function R(e){let{number:t,unit:o}=Z(e);return`${t} ${o}`.trim()}function at(e,t){return e===null?"unknown":R(e/t)}function sr(e){if(Math.abs(e)<999.5)return{number:String(Math.round(e)),unit:Math.round(e)?"B":""};let{number:t,unit:o}=Jt(Math.abs(e),xl);return{number:e<0?`-${t}`:t,unit:o}}function Fe(e){let{number:t,unit:o}=sr(e);return`${t} ${o}`.trim()}function it(e){return e<999.5?{number:e.toFixed(0),unit:""}:Jt(e,yl)}function ir(e){return`${it(e).number} ${it(e).unit}`}function $e(e){return e===0?R(0):`${e>0?"+":"\u2212"}${R(Math.abs(e))}`}function Te(e){return e>1?`per step, mean of ${ue(e,"step")}`:""}function Ce(e){return e?.map(o=>JSON.stringify(o).replaceAll(",",", "))?.filter(o=>o!=="[]").join(" ")??null}function B(e){return e.charAt(0).toUpperCase()+e.slice(1)}function _n(e){return e<1e3?{number:String(e),unit:""}:Jt(e,wl)}function Ve(e){return e>0&&e<.01?"<0.01":e.toLocaleString("en",{maximumFractionDigits:2})}function ee(e,t){let o=t?100*e/t:0;return o>0&&o<.05?"<0.1%":`${o.toFixed(1)}%`}function ue(e,t,o=`${t}s`){return`${e.toLocaleString("en")} ${e===1?t:o}`}function Je(e){let t=new Set(e),o=e.filter(n=>!t.has(n+1));return e.filter(n=>!t.has(n-1)).map((n,s)=>n===o[s]?n:`${n}-${o[s]}`).join(",")}function x(e){return e.replace(/[\p{Cc}\p{Bidi_Control}]/gu,t=>t<" "?JSON.stringify(t).slice(1,-1):`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}function Jt(e,t){let[o,n]=t.find(([,i])=>e/i<999.5)??t.at(-1),s=e/n;return s<9.995?{number:s.toFixed(2),unit:o}:{number:s.toFixed(s<99.95?1:0),unit:o}}function lt(e,t){return t?`(unreadable) ${e}`:e}function eo(e){let t=Je(e).replaceAll("-","\u2013").replaceAll(",",", ");return`${e.length>1?"steps":"step"} ${t}`}function lr({fraction:e}){return r("progress",{"aria-label":"Reading the trace",value:e??0})}function ar({isNested:e,text:t}){return e?r("p",{class:"title",children:t}):r("h1",{class:"title",children:t})}function ct({progress:e,isNested:t}){if(e===void 0)return r("div",{class:"notice loading",children:r(ar,{isNested:t,text:"Loading\u2026"})});let o=vl(e);return r("div",{class:"notice loading",children:[r(lr,{fraction:e}),r(ar,{isNested:t,text:o})]})}function vl(e){return e===null?"Waiting for other traces to be read\u2026":e<1?`Reading the trace\u2026 ${Math.floor(100*e)}%`:"Adding up the times\u2026"}function et({title:e,message:t,isNested:o,children:n}){return r("div",{class:"notice",role:"alert",children:[r(ar,{isNested:o,text:e}),r("p",{class:"cause",children:x(t)}),r("div",{children:n})]})}function pt({onClick:e}){return N?null:r(C,{label:"Try again",onClick:e})}var to=["tree","overview","ops","kernels","calls","memory","flame","timeline","diff","ranks"];function wn(e,t){let o=(...u)=>u.some(p=>p in t&&t[p]!==e[p]),n=e.recording!==""&&o("recording"),s=n||"steps"in t,i=s||o("selected","phase","rangeName"),a=e.isPhaseOfLink&&t.view==="tree",l={...e,...o("view","memoryTable")&&{filter:"",tableSort:"",openRow:""},...n&&{device:"",callKinds:[],scrollPx:null,closedTracks:[]},...s&&{range:null,curveRange:null,moment:null,pick:null},...(i||o("view","filter"))&&{offset:0},...(i||a||o("clock"))&&{zoomedFrame:0,pickedFrame:null},...o("phase")&&{isPhaseOfLink:!1},...a&&{phase:null,isPhaseOfLink:!1},...t};return t.isPhaseOfLink||a?l:{...l,sort:kl(e,l)}}function kl(e,{sort:t,phase:o}){return t!==e.sort||o===e.phase?t:t?.by===(e.phase??"total")?{...t,by:o??"total"}:t}function xn(e,t){let o=["recording","view","focus","rangeName","arrivals"];return e.recording!==""&&o.some(n=>e[n]!==t[n])}function St(e){return{recording:e,steps:"",rangeName:""}}function Tl(e){return`from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler(${JSON.stringify(e)})):
    model(inputs).sum().backward()`}function yn({listing:{folders:e,folder_to_record_in:t}}){return r("div",{class:"notice",children:[r("h1",{children:"No traces yet"}),r("p",{children:["There are none in ",r("code",{children:x(e.join(", "))}),". These three lines record one:"]}),r("pre",{children:Tl(t)}),r("p",{children:["The trace will then appear here. To see an example first, run ",r("code",{children:"modtime demo"}),"."]})]})}var Cl="0.4",Rl=202,Ie=class extends Error{},vn=new EventTarget;function kn(e,t){vn.addEventListener("answer",e,{once:!0,signal:t})}function Tn(e){return Cn("recordings",new URLSearchParams,e,()=>{})}function oo(e,t,o,n){let i=Object.entries(t).filter(([,a])=>a!==void 0&&a!=="").flatMap(([a,l])=>[l].flat().map(c=>[a,String(c)]));return Cn(e,new URLSearchParams([...i,["wait",Cl]]),o,n)}async function Cn(e,t,o,n){if(N)return await sn(e,Object.fromEntries(t));for(;;){let s=await fetch(`${e}?${t}`,{signal:o}).catch(()=>{throw new Ie("TensorBoard does not answer. Is it still running?")});if(!s.ok){let a=await s.json().catch(()=>({}));throw a.error?new Error(a.error):new Ie(`TensorBoard answered with status ${s.status}.`)}vn.dispatchEvent(new Event("answer"));let i=await s.json();if(s.status!==Rl)return i;n(i.progress)}}var tt=Zt(!1);function ut(e,t){let[o,n]=E(0),s=()=>n(c=>c+1),i=S(()=>new AbortController,[...t,o]),[a,l]=E({isLoading:!0});return D(()=>{let{signal:c}=i,u=p=>{c.aborted||l(({data:d})=>({data:d,...p,of:i}))};return e(c,p=>u({isLoading:!0,progress:p})).then(p=>u({isLoading:!1,data:p}),p=>{u({isLoading:!1,error:p}),p instanceof Ie&&kn(s,c)}),()=>i.abort()},[i]),{...a.of===i?a:{data:a.data,isLoading:!0},retry:s}}var Sl=["device","host","critical"];function Rn(e,t,o){let n={};e.device_us===null&&(n.device="device time not recorded"),e.critical_us===null?n.critical="critical time unknown: an earlier release wrote this summary, and its trace is not here":t.lacksCriticalTime&&(n.critical="this view has no critical time");let s=Sl.filter(i=>!n[i]);return{current:s.find(i=>i===o)??s[0],offered:s,reasons:n}}function de({label:e,options:t,isOn:o,isDisabled:n,onChoose:s}){return r("div",{class:"switch",role:"group","aria-label":e,children:t.map(([i,a,l])=>r("button",{type:"button",title:l,"aria-pressed":o(i),disabled:n?.(i),onClick:()=>s(i),children:a},a))})}function Sn({clocks:{current:e,offered:t,reasons:o},onChoose:n}){return r(de,{label:"Clock",options:[["device","Device",o.device??"Time of the GPU's kernels, copies and sets (d)"],["host","Host","Wall time on the CPU (d)"],["critical","Critical",o.critical??"Time that holds the step up (d)"]],isOn:s=>s===e,isDisabled:s=>!t.includes(s),onChoose:n})}var M=["forward","backward","recompute","communication"],ro=["host","device","critical"],Pt=["operator","range","optimizer","dataloader","runtime","kernel","copy"];var mt=["host","compute","communication","copy","gap","unexplained"];var Pn=["data","forward","recompute","backward","optimizer","communication","other","before_recording"],Nn=["name","shape","module","site"];var En=["modules","live","operators"];var dt="launched before recording",Mn=["operators outside modules (forward)","operators outside modules (backward)","other"],Ln={odd_steps:"The Steps list can leave it out.",generation:"The Steps list has both.",graph_launch:"The tab looks for the capture in the log directory on each reload.",unlisted_device_time:"The kinds kernel and copy have all of it.",several_recordings:"Choose another in the top bar.",one_rank:"The Ranks view would show that.",several_runs:"Choose another in the top bar.",base_odd_steps:"The Steps list can leave it out.",new_odd_steps:"The Steps list can leave it out.",base_generation:"The Steps list has both.",new_generation:"The Steps list has both.",base_several_recordings:"Choose another in the top bar.",new_several_recordings:"Choose another in the top bar."},On={code:"no_device_time",message:"device time not recorded: the trace has no GPU"};var cr=Zt(null);function Re(){return st(cr)}var Pl={links:!0,generation:!0};function L({recording:e,selected:t,choices:o},n,s,i=[]){let a={recording:e.id,steps:o.steps,range:n in Pl?void 0:o.rangeName,phase:o.phase??void 0,...Nl(t)},l=s===null?null:{...a,...s},c=[e,...i].map(({id:u,version:p})=>[u,p]);return ut(async(u,p)=>l?oo(n,l,u,p):void 0,[JSON.stringify([l,c])])}function Nl(e){return e?e.kind==="module"||e.kind==="outside"?{module:e.key}:{rows:e.members.reduce((t,o)=>t|1n<<BigInt(o),0n).toString(16)}:{}}function q({target:e,children:t}){let{show:o}=Re(),n=e.view==="tree"?"Show in the tree":void 0;return r("button",{type:"button",class:"link",title:n,onClick:()=>o(e),children:t})}function fe(e){let t=null;for(let o of e)o!==null&&(t=(t??0)+o);return t}var Nt=[...M,"total","self",...M.map(e=>`${e}_self`),"critical","calls","parameters","flops","rate","covered"],ze=Object.fromEntries(Nt.map(e=>[e,null]));function Ue(e){return e?`${e}_self`:"self"}function no(e){return{...Object.fromEntries(M.map(t=>[Ue(t),e(t)])),self:fe(M.map(e))}}var U="outside:";function De(e,t){return`${e}[${t}]`}function le(e){return e.kind==="range"||e.kind==="function"}function so(e){return e.kind==="part"||e.kind==="gathered"||le(e)}function Et({figures:e}){return!!(e.total||e.critical)}function xe(e){return e.figures.total!==null}var ft=U+dt;function ht(e){return e.loose_parts.some(({kind:o})=>o==="range"||o==="function")?e.outside.filter(o=>Mn.includes(o.name)):[]}function An(e,t,o){let n=new Set(o.map(a=>e.modules[a].path));for(let{path:a,parent:l}of e.modules)n.has(l)&&n.add(a);let s=ht(e),i=[...e.modules.filter(({path:a})=>!n.has(a)).map(({path:a,parts:l})=>({key:a,owner:a,parts:l})),...e.outside.filter(a=>!s.includes(a)).map(({name:a,parts:l})=>({key:U+a,owner:a,parts:l}))];return s.length&&i.push({key:U,owner:"Outside modules",parts:e.loose_parts}),i.flatMap(({key:a,owner:l,parts:c})=>c.flatMap((u,p)=>M.some(f=>u[f][`${t}_us`]||u[f].critical_us)&&u.modules.some(f=>n.has(f))?[{key:De(a,p),label:u.label,owner:l}]:[]))}var pr=6;function io({context:e,node:t}){let{tree:o,clock:n}=e,s=S(()=>An(o,n,t.members),[o,n,t]);return r(k,{children:[!xe(t)&&r("p",{class:"hint",children:[B(t.reasons.forward??"unknown"),": it has no times."]}),s.length>0&&r("div",{class:"fused",children:[r("p",{class:"hint",children:[xe(t)?"Some of its work":"Its work"," was fused with other modules, and counts here:"]}),r("ul",{"aria-label":"Fused kernels",children:s.slice(0,pr).map(({key:i,label:a,owner:l})=>r("li",{children:r(q,{target:{view:"tree",row:i},children:[x(a)," ",r("span",{class:"hint",children:["in ",x(l)]})]})},i))}),s.length>pr&&r("p",{class:"hint",children:["And ",s.length-pr," more."]})]})]})}function Fn([e,t],o,n,s){let i=Math.max((t-e)*o,.05),a=e+(t-e-i)*n;return ao([a,a+i],s)}function $n([e,t],o,n){let s=(t-e)*o;return ao([e+s,t+s],n)}function Se([e,t],o){let n=Math.max((t-e)*o,(.05-t+e)/2);return[e-n,t+n]}function ao([e,t],[o,n]){let s=Math.min(t-e,n-o),i=Math.min(Math.max(e,o),n-s);return[i,i+s]}function lo([e,t],o){let n=(t-e)*110/o,s=Math.floor(Math.log10(n)),i=[1,2,5,10].map(c=>c*10**s).find(c=>c>=n);if(!i||!Number.isFinite(i))return[];let a=Math.max(3-Math.floor(Math.log10(i)+1e-9),0),l=Math.max(Math.ceil(e/i),0);return Array.from({length:Math.max(Math.floor(t/i)-l+1,0)},(c,u)=>{let p=(l+u)*i;return{us:p,label:`${(p/1e3).toFixed(a)} ms`}})}function Vn(e,t,o){let n=ur(t,o);if(!n)return e;let s=o.startsWith("-")?-1:1,i=(a,l)=>a===l?0:a===null?1:l===null?-1:typeof a=="number"?s*(Number(l)-a):s*a.localeCompare(String(l),"en",{numeric:!0});return e.toSorted((a,l)=>i(n.value(a),n.value(l)))}function ur(e,t){return e.find(o=>o.id===t.replace(/^-/,""))}function In(e,t,o){return e===t?`-${t}`:e===`-${t}`&&e!==o?"":t}function mr(e){return`"${e}"`}function Mt(e,t,o=t){return/^".*"$/s.test(e.trim())?e.trim()===mr(t):e.toLowerCase().split(/\s+/).filter(Boolean).every(s=>o.toLowerCase().includes(s))}function Un(e,t,o){return o?e.filter(n=>Mt(o,n.name,t(n))):e}function dr(e){let t=JSON.stringify(e),o=0;for(let n=0;n<t.length;n++)o=Math.imul(o,31)+t.charCodeAt(n)|0;return(o>>>0).toString(36)}function Dn(e,t){return{view:e.view,arrivals:t.arrivals+1,...El(e,t)}}function El(e,t){if("row"in e){let{row:n,clock:s=t.clock,recording:i}=e,a={search:"",focus:"",fold:!1,byClass:!1,flat:!1},l=n.startsWith(U)&&{phase:null};return{...a,...l,selected:n,clock:s,...i&&{recording:i}}}if("span"in e){let{span:n,call:s}=e;return{pick:s===void 0?{span:n}:{call:s},range:Se(n,1),scrollPx:null}}if("phase"in e){let{phase:n}=e,s={groupBy:"name",kinds:[]};return n===t.phase?s:{...s,phase:n,isPhaseOfLink:!0}}let o=mr(e.name);return e.view==="calls"?{filter:o,callKinds:[e.kind]}:e.view==="ops"?{filter:o,groupBy:e.groupBy}:{filter:o,pick:"first match"}}var ye=N?window:window.parent;function gt(){return N||/^#?(modtime)?(&|$)/.test(ye.location.hash)}function Bn(e){D(()=>{let t=o=>{o.target.matches("body, [role=tab]")&&gt()&&e(o)};return window.addEventListener("keydown",e),ye!==window&&ye.addEventListener("keydown",t),()=>{window.removeEventListener("keydown",e),ye.removeEventListener("keydown",t)}},[e])}var Wn="tooltips-closed";function Hn(){if(![...document.querySelectorAll("[role=tooltip]")].some(t=>getComputedStyle(t).visibility==="visible"))return!1;document.body.classList.add(Wn);for(let t of["pointermove","focusin"])addEventListener(t,()=>document.body.classList.remove(Wn),{once:!0});return!0}var Kn=".table, [role=treegrid], [role=application]";function K(e){Bn(t=>{if(Ml(t))return;let o=t.key==="Escape"&&Hn()?()=>{}:e[t.key];o&&(t.preventDefault(),o(t))})}function Ml(e){let t=e.target;if(e.defaultPrevented||e.ctrlKey||e.metaKey||e.altKey||t.closest("input, select, dialog")||document.querySelector(":popover-open, dialog[open]"))return!0;if(e.key==="Enter")return t.closest("button, a, summary, [role=tab]")!==null;if(e.key!=="ArrowUp"&&e.key!=="ArrowDown")return!1;let o=t.closest(`[tabindex="0"]:not([role=tab]), ${Kn}`);return o!==null&&!o.matches(Kn)}function z(e,t){return e===null?null:e/t}var Ll=0xcbf29ce484222325n,Ol=0x100000001b3n;function ot(e,t,o,n){let s=[],i=[];for(let[a,l]of t.entries()){let c=l.parents.length,u=i[c-1],p=Al(l,De(e.key,a),o,n);le(p)&&Object.assign(p,fr(p,e,u??e)),i[c]=p,Et(p)&&(u?.children??s).push(p)}return s}function fr({kind:e,label:t},o,n){return{key:De(o.key,Fl(`${n.key} ${e} ${t}`)),path:`${n.path} > ${t}`}}function zn(e,t){return M.reduce((o,n)=>o+(e[n][`${t}_us`]??0),0)}function Al(e,t,o,n){let s=e.kind==="range"||e.kind==="function"?e.kind:"part",i=M.map(l=>[l,(e[l][`${o}_total_us`]??0)/n]),a=fe(M.map(l=>e[l].critical_total_us));return{key:t,kind:s,label:e.label,path:e.modules.length?`fused: ${e.modules.join(", ")}`:e.label,className:null,members:[],figures:{...ze,...Object.fromEntries(i),total:i.reduce((l,[,c])=>l+c,0),...s!=="part"&&no(l=>(e[l][`${o}_us`]??0)/n),critical:z(a,n)},work:null,reasons:{},children:[]}}function Fl(e){let t=Ll;for(let o of e)t=BigInt.asUintN(64,(t^BigInt(o.codePointAt(0)))*Ol);return t.toString(36)}var $l=["flops","host_us","device_us","counted_device_us"];function Gn(e,t){return M.some(o=>e[o].flops===null)?null:jn(o=>({...Yn(n=>(e[o][n]??0)/t),counted_host_us:z(e[o].counted_host_us,t)}))}function qn(e){return!e.length||e.includes(null)?null:jn(t=>Xn(e.map(o=>o[t])))}function co(e,t=M){return e&&Xn(t.map(o=>e[o]))}function po(e){let t=e?.counted_device_us?"device":"host";if(!e?.flops)return null;let[o,n]=[e[`${t}_us`],e[`counted_${t}_us`]];if(!o||n===null)return null;let s=Math.min(n/o,1);return{clock:t,perSecond:1e6*e.flops/o,covered:s}}function Xn(e){let t=n=>e.reduce((s,i)=>s+(i[n]??0),0),o=e.every(n=>n.counted_host_us!==null);return{...Yn(t),counted_host_us:o?t("counted_host_us"):null}}function Yn(e){return Object.fromEntries($l.map(t=>[t,e(t)]))}function jn(e){return Object.fromEntries(M.map(t=>[t,e(t)]))}function Zn(e,t,o=new Map){let n=[],s=new Map;for(let[i,a]of e.modules.entries()){let l=Gn(a,e.steps.length),c={key:a.path,kind:"module",label:a.name,path:a.path,className:a.class,isShared:a.shared,shapes:o.get(a.path),members:[i],figures:{...Vl(a,t,e.steps.length),...Qn(l)},work:l,reasons:a.reasons,children:[],parts:ot({key:a.path,path:a.path},a.parts,t,e.steps.length)};s.set(a.path,c),(s.get(a.parent)?.children??n).push(c)}return n}function uo(e){return e.map(t=>({...t,children:[...t.parts??[],...uo(t.children)]}))}function Lt(e){return{...e,label:e.path,isListed:!0,children:[]}}function he(e){let t={...ze};for(let o of Nt)t[o]=fe(e.map(n=>n.figures[o]));return{...t,...Qn(Ot(e))}}function Ot(e){return qn(e.filter(xe).map(t=>t.work))}function mo(e){let t=M.filter(n=>e.every(s=>s.reasons[n])),o=e.find(n=>!n.reasons.forward)??e[0];return Object.fromEntries(t.map(n=>[n,o?.reasons[n]??""]))}function Pe(e,t){for(let o of e)t(o)!==!1&&Pe(o.children,t)}function Ne(e,t){for(let o of e){if(o.key===t)return[o];let n=Ne(o.children,t);if(n.length)return[o,...n]}return[]}function Vl(e,t,o){let n=i=>z(i,o),s=i=>n(e[i][`${t}_us`]);return{...ze,forward:s("forward"),backward:s("backward"),recompute:s("recompute"),communication:s("communication"),total:fe(M.map(s)),...no(i=>n(e[i][`${t}_self_us`])),critical:n(fe(M.map(i=>e[i].critical_us))),calls:n(e.calls),parameters:e.parameters}}function Qn(e){let t=co(e),o=po(t);return{flops:t?.flops??null,rate:o?.perSecond??null,covered:o?100*o.covered:null}}var Jn="",es={rows:new Map,subtrees:new Map};function fo(e,t,o){let n=new Map(e.rows);for(let s of t)n.set(s.key,o);return{...e,rows:n}}function ts(e,t,o){let[n,s]=[new Map(e.rows),new Map(e.subtrees)];return Pe([t],i=>{n.delete(i.key),s.delete(i.key)}),{rows:n,subtrees:s.set(t.key,o)}}function os(e){return{rows:new Map,subtrees:new Map([[Jn,e]])}}function ho(e,t="total"){let o=s=>s.figures[t]??0;if(!e.length)return[];let n=e.reduce((s,i)=>o(i)>o(s)?i:s);return[n.key,...o(n)?ho(n.children,t):[]]}function rs(e,t,o){let n=[],s=(i,a,l)=>i.forEach((c,u)=>{let p=t.subtrees.get(c.key)??l,d=t.rows.get(c.key)??p??o.has(c.key),f={node:c,level:(a?.level??0)+1,position:u+1,siblings:i.length,isOpen:d&&c.children.length>0,parent:a};n.push(f),f.isOpen&&s(c.children,f,p)});return s(e,void 0,t.subtrees.get(Jn)),n}var hr=/^(|.*\D)(\d+)$/s;function Il(e){return e.label.startsWith(`${e.className}_`)}function gr(e){let t=Ul(),o=(s,i)=>{let[a,l]=[hr.exec(s.label),hr.exec(i.label)];return!a||!l||a[1]!==l[1]||l[1]&&!i.children.length?!1:Number(l[2])===Number(a[2])+1&&t(s)===t(i)},n=(s,i)=>{let a=[];for(let l of s){let c=a.at(-1);c&&o(c.at(-1),l)?c.push(l):a.push([l])}return a.map(l=>{let c=l.length>1?Dl(l,i):l[0];return{...c,children:n(c.children,c)}})};return n(e)}function Ul(){let e=new Map,t=new Map,o=n=>{if(!t.has(n)){let s=n.children.map(l=>[Il(l)?"":l.label,o(l)]),i=n.figures.parameters??[n.shapes??n.path],a=JSON.stringify([n.className,i,s]);e.has(a)||e.set(a,e.size),t.set(n,e.get(a))}return t.get(n)};return o}function Dl(e,t){let o=`${e[0].label}\u2013${hr.exec(e.at(-1).label)[2]}`;return{...ns(e,t?`${t.path}.${o}`:o),label:t&&/^\d/.test(o)?`${t.label}.${o}`:o}}function ns(e,t){let o=e[0],n=e.every(s=>s.label===o.label);return{key:t,kind:"fold",label:n?o.label:`${o.label}, \u2026`,path:t,className:o.className,shapes:o.shapes,isShared:e.every(s=>s.isShared),count:e.length*(o.count??1),members:e.flatMap(s=>s.members),figures:he(e),work:Ot(e),reasons:mo(e),children:o.children.map((s,i)=>ns(e.map(a=>a.children[i]),`${t}.${s.label}`)),parts:Bl(e,t)}}function Bl(e,t){let o={key:t,path:t},n=0,s=(a,l)=>Wl(a).map(c=>{let u=c[0],p=le(u)?fr(u,o,l):{key:De(o.key,n++),path:u.label},d=c.flatMap(f=>f.children);return{...u,...p,count:c.reduce((f,m)=>f+(m.count??1),0),figures:he(c),children:s(d,p)}}),i=e.flatMap(a=>a.parts??[]);return s(i,o)}function Wl(e){let t=new Map;for(let o of e){let n=`${o.kind} ${o.label}`;t.has(n)||t.set(n,[]),t.get(n).push(o)}return[...t.values()]}var Hl=.05;function br(e){return e.map(t=>({...t,parts:Kl(t),children:br(t.children)}))}function Kl({key:e,path:t,figures:o,parts:n=[]}){let s=(u,p)=>!p.figures[u]||p.figures[u]<Hl*(o[u]??0),i=u=>u.kind==="function"&&s("total",u)&&s("critical",u),a=n.filter(i);if(a.length<2)return n;let l=`${a.length} small functions`,c={key:De(e,"small"),kind:"gathered",label:l,path:`${t} > ${l}`,className:null,members:[],figures:he(a),work:null,reasons:{},children:a};return[...n.filter(u=>!i(u)),c]}var zl=["calls","self",...M.map(Ue)];function ss(e){let t=new Map,o=new Set,n=s=>{let i=s.className??"unknown class";t.has(i)||t.set(i,{all:[],outermost:[]});let a=t.get(i),l=!o.has(i);a.all.push(s),l&&a.outermost.push(s),o.add(i),s.children.forEach(n),l&&o.delete(i)};return e.forEach(n),[...t].map(([s,{all:i,outermost:a}])=>{let l=he(i),c=zl.map(u=>[u,l[u]]);return{key:`class:${s}`,kind:"class",label:s,path:s,className:null,count:i.reduce((u,p)=>u+(p.count??1),0),members:i.flatMap(u=>u.members),figures:{...he(a),...Object.fromEntries(c)},work:Ot(a),reasons:mo(a),children:i.map(Lt)}})}function is(e,t){let o=t.toLowerCase(),n=new Set,s=0,i=(l,c)=>l.flatMap(u=>{let p=i(u.children,!1),d=Gl(u,o);return d&&u.kind!=="class"&&(s+=1),p.length?(n.add(u.key),[d&&!c?u:{...u,children:p}]):d?[u]:[]});return{nodes:i(e,!0),ancestors:n,matches:s}}function Gl(e,t){let o=e.path.toLowerCase(),n=o.lastIndexOf(t);return n>=0&&n+t.length>o.length-e.label.length?!0:e.className?.toLowerCase().includes(t)??!1}function go(e,t){if(!t)return e;let o=({figures:n})=>{let s=n[t.by];return s===null?Number.MAX_VALUE:t.ascending?s:-s};return e.map(n=>({...n,children:go(n.children,t)})).sort((n,s)=>o(n)-o(s))}function as(e,t){return t===null?null:e?.by!==t?{by:t,ascending:!1}:e.ascending?null:{by:t,ascending:!0}}function bo(e,t,o){let n=o.search.trim(),s=Ne(e,o.focus),i=s.length||!o.fold?s:Ne(gr(e),o.focus),a=i.length?i.slice(-1):e;o.fold&&!n?a=gr(a):a[0]?.kind==="fold"&&(a=Xl(a[0],e)),o.flat?a=ql(a):o.byClass&&(a=ss(a));let l=new Set([U,...t.children.filter(m=>!le(m)).map(m=>m.key),...ho(t.children.filter(le)),...o.byClass||o.flat?[]:ho(a,o.phase??"total")]),c=_o(o),u=c?.by==="self"?{...c,by:Ue(o.phase)}:c;if(n||(a=br(a)),a=go(uo(a),u),!i.length&&!o.flat&&t.children.length&&(a=[...a,...go(uo([t]),u)]),!n)return{roots:a,openByDefault:l,trail:i,matches:null};let{nodes:p,ancestors:d,matches:f}=is(a,n);return{roots:p,openByDefault:d,trail:i,matches:f}}function _o({sort:e,flat:t}){return e??(t?{by:"self",ascending:!1}:null)}function ql(e){let t=[];return Pe(e,o=>{t.push(Lt(o))}),t}function Xl(e,t){let[o,n]=[new Set(e.members),[]];return Pe(t,s=>{o.has(s.members[0])&&n.push({...Lt(s),children:s.children})}),n}function ls(e,t,o,n){if(!n)return;let s=u=>Ne([...e,t],u).at(-1)??Ne(bo(e,t,{...o,search:""}).roots,u).at(-1),i=s(n);if(i&&!so(i))return i;let a=n.replace(/\[\w+\]$/,""),l=a===n?void 0:s(a);if(l||!a.startsWith(U))return l;let c=a.slice(U.length);return{...t,key:a,label:c,path:c,children:[]}}function bt(e,t){return e.kind==="range"&&e.label!==t.rangeName&&!N}function _t(e){return{rangeName:e.label,selected:"",search:""}}function ps(e,t){let o=e.steps.length,n=e.outside.filter(c=>Et(At(c,t,o))&&c.name!==dt),s=ht(e),i=n.map(c=>At(c,t,o).figures),a=fs(U,"Outside modules",{total:fe(i.map(c=>c.total))??0,critical:fe(i.map(c=>c.critical)),flops:fe(i.map(c=>c.flops))}),l=[...n.filter(c=>!s.includes(c)).map(c=>Yl(c,t,o)),...s.length?ot(a,e.loose_parts,t,o):[],...n.filter(c=>s.includes(c)).map(c=>jl(c,t,o))];return{...a,children:l}}function us(e,t){let o=e.outside.find(({name:s})=>s===dt),n=o&&At(o,t,e.steps.length);return n&&Et(n)?n:void 0}function wo(e,t){let o=e.outside.find(({name:n})=>n===dt);return((e.total[`${t}_us`]??0)-(o?.[`${t}_us`]??0))/e.steps.length}function ms(e,t){return{total:wo(e,t),critical:e.total.critical_us===null?null:wo(e,"critical"),flops:z(e.total.flops,e.steps.length)}}function ds(e,t){let o=t.children.flatMap(n=>(n.kind==="outside"?n.parts:n)??[]);return he([...e,...o])}function At(e,t,o){return fs(U+e.name,e.name,{total:(e[`${t}_us`]??0)/o,critical:z(e.critical_us,o),flops:z(e.flops,o)})}function Yl(e,t,o){let n=At(e,t,o);return{...n,parts:ot(n,e.parts,t,o)}}function jl(e,t,o){let n=At(e,t,o),s=z(cs(e,t),o),i=z(cs(e,"critical"),o);return{...n,figures:{...ze,total:s,self:s,critical:i},whole:n.figures}}function cs(e,t){let o=e[`${t}_us`];if(o===null)return null;let n=e.parts.reduce((s,i)=>s+zn(i,t),0);return Math.max(Math.round(1e3*(o-n)),0)/1e3}function fs(e,t,o){return{key:e,kind:"outside",label:t,path:t,className:null,members:[],figures:{...ze,...o},work:null,reasons:{},children:[]}}function hs(e,t,o,n,s){let i=S(()=>Zn(t,o),[t,o]),a=S(()=>ps(t,o),[t,o]),l=S(()=>bo(i,a,n),[i,a,n.fold,n.focus,n.byClass,n.flat,n.search,n.sort,n.phase]),{roots:c,trail:u}=l,p=Zl(n),d=n[p],f=S(()=>rs(c,d,l.openByDefault),[l,d]),m=f.findIndex(_=>_.node.key===n.selected),h=f[m],g=(_,y)=>s({[p]:_,...y&&{selected:y.key}});D(()=>{let _=h?[]:Ne(c,n.selected).slice(0,-1);_.length&&g(fo(d,_,!0))},[l,n.selected,n.arrivals]);let b=_=>_.key!==n.focus&&(_.kind==="module"||_.kind==="fold"),v=_=>s({focus:_?.key??"",search:"",expansion:_?fo(n.expansion,[_],!0):n.expansion});return{...l,sort:_o(n),cannotFold:!1,rows:f,selected:h,selectedIndex:m,modules:i,outside:a,modelFigures:S(()=>he(i),[i]),select:_=>_&&s({selected:_.node.key}),setOpen:({node:_},y)=>g(fo(d,[_],y),_),setSubtreeOpen:({node:_},y)=>g(ts(d,_,y),_),setAllOpen:_=>g(os(_),_?void 0:Ne(c,n.selected)[0]),sortBy:_=>s({sort:as(_o(n),_)}),search:_=>s({search:_,searchExpansion:es}),toggleClasses:()=>s({byClass:!n.byClass,flat:!1}),toggleFlat:()=>s({flat:!n.flat,byClass:!1,sort:null}),canSelectRange:_=>bt(_,n),selectRange:_=>s(_t(_)),canFocus:b,focus:v,focusOnParent:()=>v(u.at(-2))}}function Zl({search:e,byClass:t,flat:o}){return e.trim()?"searchExpansion":t||o?"classExpansion":"expansion"}var Ee=[[["\u2191","\u2193"],"Previous or next row"],[["Enter"],"Show the row's whole name and links"],[["x"],"Export CSV"]],ge=[[["/"],"Filter by name"]],xo=[[["+","-"],"Zoom in or out"],[["\u2190","\u2192"],"Pan"],[["0"],"Fit the steps"]];function $({request:e,fallbackAction:t,children:o}){let n=st(tt)||e.isLoading;return e.error?r(et,{isNested:!0,title:"This cannot be shown",message:e.error.message,children:[r(pt,{onClick:e.retry}),t]}):e.data?r("div",{class:"answer","aria-busy":e.isLoading,children:r(tt.Provider,{value:n,children:o(e.data)})}):r(ct,{isNested:!0,progress:e.progress})}function te(e){let{text:t,label:o="Filter by name",placeholder:n=o,onInput:s,onLeave:i,children:a}=e,l=F(null);return K({"/":()=>{l.current?.focus(),l.current?.select()}}),r("div",{class:"search",children:[r(H,{name:"search"}),r("input",{ref:l,type:"search","aria-label":o,placeholder:n,spellcheck:!1,value:t,onInput:u=>s(u.currentTarget.value),onKeyDown:u=>{u.isComposing||!["Escape","Enter","ArrowDown"].includes(u.key)||(u.preventDefault(),u.key==="Escape"&&s(""),l.current.blur(),i?.())}}),a,!t.trim()&&r("kbd",{"aria-hidden":"true",children:"/"})]})}function wt(e,t,o){return t.includes(o)?t.filter(n=>n!==o):e.filter(n=>n===o||t.includes(n))}function ve(e){return e==="kernel"||e==="copy"}var Ql={operator:"Operators",range:"Ranges",optimizer:"Optimizer",dataloader:"DataLoader",runtime:"Runtime",kernel:"Kernels",copy:"Copies"};function Jl(e){return e==="runtime"||ve(e)}function yo({chosen:e,hasDevice:t,onChoose:o}){let n=Pt.filter(i=>t||!Jl(i)||e.includes(i)),s=i=>{let a=wt(Pt,e,i);a.length&&o(a)};return r(de,{label:"What to list",options:n.map(i=>[i,Ql[i]]),isOn:i=>e.includes(i),onChoose:s})}function V({notes:e,isAboutDevice:t}){let o=t?e:e.filter(n=>!ec(n,On));return o.length?r("ul",{class:"notes","aria-label":"Notes",children:o.map(n=>r("li",{children:[r(H,{name:"info"}),x(n.message)," ",Ln[n.code]]},n.code))}):null}function ec(e,t){return e.code===t.code&&e.message===t.message}function vo({value:e,onCommit:t,...o}){let[n,s]=E();return r("input",{type:"number",...o,value:n??String(e??""),onInput:i=>s(i.currentTarget.value),onChange:i=>{s(void 0),t(i.currentTarget.valueAsNumber)},onBlur:()=>s(void 0)})}function X({name:e,clock:t,part:o}){let n=_r(Re().tree,e),s=n.startsWith(U)?n.slice(U.length):n;return r(q,{target:{view:"tree",row:o?.key??n,clock:t},children:x(o?.label??s)})}function _r(e,t){return e.outside.some(n=>n.name===t)&&e.modules.every(n=>n.path!==t)?U+t:t}function be(e,t,o){let n=[t.map(({id:s})=>s),...e.map(s=>t.map(({value:i})=>i(s)))];return o&&n.push(["total",...t.slice(1).map(({id:s})=>o[s]??null)]),n.map(s=>s.map(tc).join(",")+`
`).join("")}function tc(e){if(e===null)return"";if(typeof e=="number")return String(Number(e.toFixed(3)));let t=x(e).replace(/^(?=\s*[=+\-@])/,"'");return/[",;]/.test(t)?`"${t.replaceAll('"','""')}"`:t}function _e({name:e,csv:t,label:o="Export CSV",request:n}){let s=st(tt)||!!(n?.isLoading||n?.error),{recording:i}=Re(),a=()=>{s||rc(oc(i,e),t())};return K({x:a}),r(C,{label:o,disabled:s,icon:"download",shortcut:"x",onClick:a})}function oc({id:e,run:t,worker:o},n){return`${["modtime",...(`${t} ${o}`.trim()||e.replace(/(\.(pt|trace|modtime|json|gz))+$/,"")).match(/[\p{L}\p{N}_]+/gu)??[],n].join("-")}.csv`}function rc(e,t){let o=document.createElement("a");o.href=URL.createObjectURL(new Blob([t],{type:"text/csv;charset=utf-8"})),o.download=e,o.click(),URL.revokeObjectURL(o.href)}var gs=200;function bs(e){let t=document.activeElement,n=[...(t.closest(".table")??document.querySelector(".table"))?.querySelectorAll("tbody th button")??[]];n[Math.max(n.indexOf(t)+e,0)]?.focus()}function Q(e){let{label:t,rows:o,columns:n,sort:s,onSort:i,depth:a,details:l}=e,{choices:c,update:u}=Re(),p=S(()=>c.openRow?o.findIndex(w=>dr(w)===c.openRow):-1,[o,c.openRow]),d=o[p],f=w=>u({openRow:w===d?"":dr(w)}),[m,h]=E(gs),g=Math.max(m,p+1),b=F(null);if(me(()=>{for(let w of[b.current,b.current?.previousElementSibling])w?.scrollIntoView({block:"nearest"})},[c.openRow,d===void 0]),K({ArrowDown:()=>bs(1),ArrowUp:()=>bs(-1)}),!o.length){let w=c.phase?`, among them the phase \u201C${c.phase}\u201D`:"";return r("p",{class:"empty",children:["No rows for this selection and these choices",w,"."]})}let[v,..._]=n,y=({id:w,title:T,definition:P,isText:O})=>{let W=s===`-${w}`,[Oe,pe]=O?["ascending","descending"]:["descending","ascending"],we=W?pe:Oe,ie=s===w||W;return r("th",{class:O?"text":"",title:P,"aria-sort":ie?we:void 0,children:i?r("button",{type:"button",onClick:()=>i(w),children:[T,ie&&r(H,{name:"arrow"})]}):T},w)};return r("div",{class:"table",children:[r("table",{"aria-label":t,children:[r("thead",{children:r("tr",{children:n.map(y)})}),r("tbody",{children:o.slice(0,g).map((w,T)=>r(k,{children:[r("tr",{class:"entry",onClick:()=>f(w),children:[r("th",{scope:"row",class:"text",style:{"--depth":Math.min(a?.(w)??0,20)},children:r("button",{type:"button","aria-expanded":w===d,title:x(w.name),children:[!a&&r(H,{name:"chevron"}),r("span",{children:v.show(w)})]})}),_.map(({id:P,show:O,isText:W})=>r("td",{class:W?"text":"",children:O(w)},P))]}),w===d&&r("tr",{ref:b,class:"opened",children:r("td",{colSpan:n.length,children:r("div",{children:[r("code",{children:x(w.name)}),l(w)]})})})]},T))})]}),o.length>g&&r("button",{type:"button",class:"link more",onClick:()=>h(g+gs),children:["Show more (",ue(o.length-g,"row")," left)"]})]})}function G({amount:e}){return r("span",{class:e.number==="0"?"quantity zero":"quantity",children:[e.number," ",r("span",{class:"unit",children:e.unit})]})}function J(e){return{id:"name",title:e,definition:"Long names are shortened. Open a row to see its name whole.",value:t=>t.name,show:t=>x(t.short_name),isText:!0}}function wr(e){return([t,o,n],s)=>({id:t,title:o,definition:n,value:s,show:i=>s(i)!==null&&e(s(i))})}var Y=wr(e=>r(G,{amount:Z(e)})),ke=wr(e=>r("span",{class:"size",children:r(G,{amount:sr(e)})})),Be=wr(Ve);function ko(e){return{id:"phase",title:"Phase",definition:"Outside rows such as the optimizer have none.",value:e,show:t=>e(t)&&r("span",{class:`swatch ${e(t)}`,children:e(t)}),isText:!0}}function We([e,t,o],n,s){let i=l=>{let c=n(l);return c===null?null:s===0?0:100*c/s};return{id:e,title:t,definition:o,value:i,show:l=>i(l)!==null&&r("span",{class:"meter",style:{"--share":Math.min(i(l),100)/100},children:ee(n(l),s)})}}function Ge(e){return Be(["calls_per_step","Calls","Calls per step."],t=>t.calls/e)}function oe([e,t,o],n){return{id:e,title:t,definition:o,value:n,show:i=>r("span",{class:["module","modules","site"].includes(e)?"clipped path":"clipped",title:x(n(i)??""),children:r("bdi",{children:x(n(i)??"")})}),isText:!0}}function _s({calls:e},t){let o=a=>l=>ve(l.kind)?null:l[a],n=(a,l,c)=>({id:a,title:l,definition:c,value:u=>u[a],show:u=>x(String(u[a]))}),s=[Y(["device_us","Device","Device work from it and the calls inside it."],a=>a.device_us),Y(["device_self_us","Self device","Device work that it launched itself."],a=>a.device_self_us)],i=oe(["shapes","Input shapes","Of the inputs that are tensors."],a=>Ce(a.shapes));return[J("Name"),oe(["module","Module","The module or outside row that owns it."],a=>a.module),ko(a=>a.phase),n("step","Step","The profiler's step."),n("thread","Thread","The host thread, or the device stream."),{id:"start_us",title:"Start",definition:"From the trace's first event.",value:a=>a.start_us,show:a=>`${(a.start_us/1e3).toFixed(3)} ms`},Y(["host_us","Host","Host time with the calls inside it."],o("host_us")),Y(["host_self_us","Self host","Host time without them."],o("host_self_us")),...t?s:[],...e.some(a=>a.shapes)?[i]:[]]}var To=200,nc=["operator","range","optimizer","dataloader"];function ws({context:e}){let{choices:t,update:o,tree:n}=e,s=t.callKinds.length?t.callKinds:nc,i=n.total.device_us!==null,a={kinds:s.join(),search:t.filter,offset:t.offset,limit:To},l=L(e,"calls",a),{data:c}=l,u=c?_s(c,i):[],p=Math.max(Math.ceil((c?.count??0)/To),1),d=Math.floor(t.offset/To)+1,f=m=>o({offset:(Math.min(Math.max(Math.round(m)||1,1),p)-1)*To});return K({",":()=>f(d-1),".":()=>f(d+1)}),r(k,{children:[r("div",{class:"toolbar spaced",children:[r(te,{placeholder:"Name or module",text:t.filter,onInput:m=>o({filter:m})}),r(yo,{chosen:s,hasDevice:i,onChoose:m=>o({callKinds:m,offset:0})}),r("span",{class:"spacer"}),r(C,{label:"Previous",shortcut:",",disabled:d<=1,onClick:()=>f(d-1)}),r("label",{class:"pager",children:["Page",r(vo,{min:1,max:p,value:d,onCommit:f}),"of ",p.toLocaleString("en")]}),r(C,{label:"Next",shortcut:".",disabled:d>=p,onClick:()=>f(d+1)}),r(_e,{label:"Export this page",name:`calls-${d}`,request:l,csv:()=>be(c?.calls??[],u)})]}),r($,{request:l,children:({calls:m,count:h,offset:g,notes:b})=>r(k,{children:[r(V,{notes:b,isAboutDevice:s.some(ve)}),r(Q,{label:"Calls",rows:m,columns:u,depth:v=>v.depth,details:v=>r(k,{children:[v.shapes&&r("code",{children:Ce(v.shapes)}),r(X,{name:v.module}),r(q,{target:{view:"timeline",span:[v.start_us,v.end_us],call:v.call},children:"Show in the timeline"})]})},g),h>0&&r("footer",{class:"totals",children:r("span",{children:["Calls ",Math.min(g+1,h).toLocaleString("en")," to"," ",(g+m.length).toLocaleString("en")," of ",h.toLocaleString("en"),", in the order they began",s.some(ve)&&", or were launched"]})})]})})]})}var xs={title:"Calls",Component:ws,needsTimes:!0,keys:[...Ee,...ge,[[",","."],"Previous or next page"]]};function ys(e,t){let o=[i=>!i.is_unreadable,i=>i.run!==t.run,i=>i.rank===t.rank,i=>i.written_ms<t.written_ms],n=e;for(let i of o)n.some(i)&&(n=n.filter(i));let s=i=>Math.abs(i.written_ms-t.written_ms);return n.toSorted((i,a)=>s(i)-s(a))[0]}function Ft({change:e,withPercent:t}){let{change_us:o,base_us:n,new_us:s,status:i}=e,a=i==="same",l=o>0?"slower":"faster",c=t&&n&&s!==null?100*o/n:null;return r("span",{class:a?"hint":l,title:a?"May be noise":i,children:[a&&o!==0&&"~ ",$e(o),c!==null&&` (${sc(c)})`]})}function Co(e){return!e||e.low_us==null||e.high_us==null?"":`${$e(e.low_us)} to ${$e(e.high_us)}`}function sc(e){return`${e.toLocaleString("en",{maximumFractionDigits:0,signDisplay:"exceptZero"}).replace("-","\u2212")}%`}function vs(e,t){let o=new Map;return e.map(n=>{let s=t?(o.get(n.parent)??-1)+1:0;return o.set(n.path,s),{...n,depth:s,name:n.path,short_name:s?n.name:n.path}})}function ce({choices:e,update:t},o,n,s,i){let a=ur(n,e.tableSort)?e.tableSort:s;return{rows:S(()=>Vn(Un(o??[],i,e.filter),n,a),[o,e.filter,a]),columns:n,sort:a,onSort:u=>t({tableSort:In(a,u,s)})}}function ks(e){let t=new Set;for(let o of e.toReversed())(o.status!=="same"||t.has(o.path))&&t.add(o.path).add(o.parent);return e.filter(o=>t.has(o.path))}function Ro(e,t,o,n,s=!1){return{id:e,title:t,definition:o,value:i=>n(i)?.change_us??null,show:i=>n(i)?r(Ft,{change:n(i),withPercent:s}):r("span",{class:"hint",children:"not seen"})}}function Ts(e,t,o){let n=`${B(t)} time`;return[J(e),{id:"status",title:"Status",definition:"Of its self time, so a parent is not blamed for a child.",value:s=>s.status,show:s=>s.status!=="same"&&s.status,isText:!0},Y([`${t}_base_us`,"Base",`${n} before.`],s=>o(s)?.base_us??null),Y([`${t}_new_us`,"New",`${n} after.`],s=>o(s)?.new_us??null),Ro(`${t}_change_us`,"Change","New less base.",o,!0),{id:`${t}_low_us`,title:"Interval",definition:"The 95% confidence interval of the change. It sorts by its lower end.",value:s=>o(s)?.low_us??null,show:s=>r("span",{class:"hint",children:Co(o(s))})}]}function Cs({status:e,base_us:t,new_us:o,change_us:n,low_us:s}){return{status:e,total_base_us:t,total_new_us:o,total_change_us:n,total_low_us:s}}function ic(e){let t=e.remark==="replaced"?`replaced ${e.base_class}`:e.remark;return[e.class,t,e.base_path&&`was ${e.base_path}`].filter(Boolean).join(", ")}var Rs=[...Ts("Module","total",e=>e.total),Ro("forward_change_us","Forward","The change in forward.",e=>e.forward),Ro("backward_change_us","Backward","In backward and recomputation.",e=>e.backward),Ro("self_change_us","Self","The change that is in none of its children.",e=>e.self),oe(["about","Class","Also whether it was replaced, is no longer called, or had another path."],ic)],Ss=[...Ts("Name","self",e=>e.self),Be(["base_calls","Base calls","Per step."],e=>e.base_calls),Be(["new_calls","New calls","Per step."],e=>e.new_calls)];function Ps({diff:e,context:t}){let{choices:o,update:n}=t,s=["modules","operators","kernels"].filter(g=>e[g].length&&!(g==="modules"&&e.notes.some(b=>b.code==="no_modules"))),[i,a]=E(),l=s.find(g=>g===i)??s[0]??"modules",[c,u]=E(!1),p=l==="modules"&&!o.filter&&!o.tableSort,d=S(()=>{if(l!=="modules")return e[l].filter(b=>!c||b.status!=="same");let g=[...e.modules,...e.outside];return vs(c?ks(g):g,p)},[e,l,c,p]),f=l==="modules"?Rs:Ss,m=ce(t,d,f,"",g=>g.name),h=l==="modules"?Cs(e.total):void 0;return r(k,{children:[r("div",{class:"toolbar spaced",children:[r(te,{text:o.filter,onInput:g=>n({filter:g})}),r(de,{label:"Table",options:s.map(g=>[g,B(g)]),isOn:g=>g===l,onChoose:g=>{a(g),n({tableSort:""})}}),r(C,{label:"Only changes",isPressed:c,onClick:()=>u(!c)}),r("span",{class:"hint spacer",children:[B(e.clock)," time per step. ~ may be noise."]}),r(_e,{name:"diff",csv:()=>be(m.rows,f,h)})]}),r(Q,{label:"Changes",...m,depth:g=>"depth"in g?g.depth:0,details:g=>"path"in g&&g.status!=="removed"&&r(X,{name:g.path})})]})}var xr=5;function Ns({context:e}){let{choices:t,update:o,recording:n,listing:s}=e,i=s.recordings.filter(p=>p!==n),a=i.find(p=>p.id===t.base)??ys(i,n),l={base:a?.id,clock:e.clock},c={...e,selected:void 0},u=L(c,"diff",a||N?l:null,a&&[a]);return!a&&!N?r("div",{class:"notice",children:[r("h2",{children:"Nothing to compare with"}),r("p",{children:"Record another run below the same log directory, and it can be chosen here."})]}):r(k,{children:[a&&r("div",{class:"toolbar spaced picker",children:[r("label",{for:"base",children:"Compare with"}),r("select",{id:"base",class:"wide",value:a.id,onChange:p=>o({base:p.currentTarget.value}),children:i.map(p=>r("option",{value:p.id,children:lt(x(`${p.run} \xB7 ${p.worker} \xB7 cycle ${p.cycle}`),p.is_unreadable)},p.id))})]}),r($,{request:u,children:p=>r(k,{children:[r(ac,{diff:p,context:e}),r(V,{notes:p.notes}),r(Ps,{diff:p,context:e})]})})]})}function ac({diff:e,context:t}){let o=({status:u})=>e.has_enough_steps?u==="same"?"within noise":u:"too few steps to know",n=(u,p)=>r("p",{children:[r("span",{class:"hint",children:u})," ",R(p.base_us)," \u2192"," ",r("b",{children:R(p.new_us)})," ",r(Ft,{change:p,withPercent:!0})," ",r("span",{class:"hint",children:[o(p),e.has_enough_steps&&` (interval ${Co(p)})`]})]}),s=e.has_enough_steps&&!e.notes.some(u=>u.code==="no_modules"),i=["base_us","new_us"].every(u=>R(e.total[u])===R(e.step[u])),a=e.clock==="device"||!i,l=e.causes.slice(xr).reduce((u,p)=>u+p.self.change_us,e.rest_us),c=e.causes.length-xr;return r("section",{class:"headline","aria-label":"What changed",children:[N&&r("p",{class:"hint",children:["Compared with ",x(e.base.path)]}),r("div",{class:"measures",children:[n("Step",e.step),a&&n(B(e.clock),e.total)]}),t.clock==="critical"&&e.clock!=="critical"&&r("p",{class:"hint",children:["The base has no critical time, so ",e.clock," time is compared."]}),s&&!e.causes.length&&r("p",{children:["No module's own ",e.clock," time changed by more than the noise."]}),r("ol",{children:e.causes.slice(0,xr).map((u,p)=>r(lc,{cause:u},p))}),e.causes.length>0&&r("p",{class:"hint",children:["Everything else: ",$e(l)]}),c>0&&r("p",{class:"hint",children:["And ",c," more: sort the table by Self."]})]})}function lc({cause:e}){let{module:t,status:o,phase:n,operators:s}=e,i=s.map(a=>`${a.short_name} ${$e(a.change_us)}`);return r("li",{children:[r(Ft,{change:e.self,withPercent:!0}),r("span",{children:[o==="removed"?x(t):r(X,{name:t})," ",r("span",{class:"hint",title:x(s.map(a=>a.name).join(", ")),children:["\xB7 ",o==="same"?"May be noise":B(o),n&&`, mostly in ${n}`,i.length>0&&`. Over all phases: ${x(i.join(", "))}`]})]})]})}var Es={title:"Diff",Component:Ns,ignoresSelection:!0,ignoresPhase:!0,keys:[...Ee,...ge]};var Ms=3,cc=22,pc=6,yr=40,uc=4;function qe(e){let{boxes:t,boxHeight:o,fullHeight:n,revealTop:s}=e,i=F(null),a=F(null),l=F({x:0,y:0,distance:0}),[c,u]=E({width:0,height:0,scrollTop:0}),[p,d]=E(),f=()=>{let{clientWidth:y,clientHeight:w,scrollTop:T}=i.current;u({width:y,height:w,scrollTop:T}),e.onWidth(y)};me(()=>{let[y,w]=[new ResizeObserver(f),new MutationObserver(f)];return f(),y.observe(i.current),w.observe(document.documentElement,{attributeFilter:["class"]}),()=>{y.disconnect(),w.disconnect()}},[]),me(()=>dc(a.current,c,t,o,e.decorate),[c,t,e.decorate]);let m=F(void 0),h=()=>{m.current=i.current.scrollTop,e.onScroll?.(m.current)};me(()=>{e.scrollTop!==void 0&&e.scrollTop!==m.current&&(i.current.scrollTop=e.scrollTop)},[e.scrollTop]),D(()=>{let{scrollTop:y,clientHeight:w}=i.current;if(s===void 0)return;let T=uc*o;(s<y+T||s>y+w-T)&&(i.current.scrollTop=s-w/2),h()},[s]);let g=(y,w)=>{let T=t.filter(({top:O})=>O<=w+c.scrollTop&&w+c.scrollTop<O+o),P=O=>T.find(W=>W.left-O<=y&&y<W.right+O);return P(0)??P(Ms)},b=y=>{let w=y.buttons===1&&e.onDrag;if(d(w?void 0:{x:y.offsetX,y:y.offsetY}),!w)return;let[T,P]=[y.clientX-l.current.x,y.clientY-l.current.y],O=l.current.distance+Math.hypot(T,P);l.current={x:y.clientX,y:y.clientY,distance:O},i.current.scrollTop-=P,e.onDrag(T/c.width)},v=y=>{let w=y.ctrlKey||y.metaKey,T=Math.abs(y.deltaX)>Math.abs(y.deltaY);if(!e.onZoom||!e.onDrag||!(w||T))return;y.preventDefault();let P=Math.min(Math.max(y.deltaY,-yr),yr);w?e.onZoom(1.5**(P/yr),y.offsetX/c.width):e.onDrag(-y.deltaX/c.width)},_=p&&g(p.x,p.y);return r("div",{class:"canvas","aria-busy":e.isBusy,children:[r("div",{ref:i,role:"application","aria-label":e.label,tabIndex:0,onScroll:()=>{f(),h()},children:r("div",{style:{height:`${n}px`,minHeight:"100%",overflow:"clip"},children:r("canvas",{ref:a,style:{width:`${c.width}px`,height:`${c.height}px`},onPointerDown:y=>{l.current={x:y.clientX,y:y.clientY,distance:0},d(void 0),y.currentTarget.setPointerCapture(y.pointerId)},onPointerLeave:()=>d(void 0),onClick:({offsetX:y,offsetY:w})=>l.current.distance<Ms&&e.onPick(g(y,w)?.item,{left:y,top:w+c.scrollTop,scrollTop:c.scrollTop}),onDblClick:({offsetX:y,offsetY:w})=>{let T=g(y,w);T&&e.onOpen?.(T.item)},onPointerMove:b,onWheel:v})})}),_&&r("div",{role:"tooltip",class:"hover",style:mc(p,c),children:e.tooltip(_.item)})]})}function mc({x:e,y:t},o){return{...e<o.width/2?{left:`${e+12}px`}:{right:`${o.width-e+12}px`},...t<o.height-90?{top:`${t+16}px`}:{bottom:`${o.height-t+8}px`}}}function dc(e,t,o,n,s){e.width=t.width*devicePixelRatio,e.height=t.height*devicePixelRatio;let i=e.getContext("2d"),a=getComputedStyle(e),l={},c=u=>l[u]??=a.getPropertyValue(`--${u}`);i.scale(devicePixelRatio,devicePixelRatio),i.font=`11px ${a.fontFamily}`,i.textBaseline="middle";for(let u of o){let p=u.top-t.scrollTop,[d,f]=[Math.max(u.left,-2),Math.min(u.right,t.width+2)];if(p<-n||p>t.height||f<d)continue;let m=Math.max(f-d-(f-d>3?1:0),.8);i.globalAlpha=u.strength*(u.isFaded?.25:1),i.fillStyle=c(u.colour),i.fillRect(d,p,m,n-1),i.globalAlpha=1,m>cc&&u.label&&(i.fillStyle=c(u.isFaded?"muted":"text"),i.fillText(fc(i,u.label,m-8),Math.max(d,0)+4,p+n/2)),u.isPicked&&(i.strokeStyle=c("text"),i.lineWidth=1.5,i.strokeRect(d,p,m,n-1))}s?.({pen:i,colour:c,...t})}function fc(e,t,o){let n=x(t);if(e.measureText(n).width<=o||(n=n.replace(/^aten::/,""),e.measureText(n).width<=o))return n;for(n=n.slice(0,Math.ceil(o/pc));n&&e.measureText(`${n}\u2026`).width>o;)n=n.slice(0,-1);return n.length>1?`${n}\u2026`:""}function Ls(e){let t=[];return e.map(o=>{t.length=o.depth;let n=t.at(-1),s=n?.filledTo??0,i=Math.min(s+o.time_us,n?.placed.right??1/0),a={frame:o,left:s,right:i,parent:n?.placed};return n&&(n.filledTo=i),t.push({placed:a,filledTo:s}),a})}function Os(e,t,o){if(o==="ArrowUp")return t.parent;if(o==="ArrowDown")return e.filter(i=>i.parent===t).toSorted((i,a)=>a.frame.time_us-i.frame.time_us)[0];let n=e.filter(s=>s.frame.depth===t.frame.depth);return n[n.indexOf(t)+(o==="ArrowLeft"?-1:1)]}var So=22,hc=.3,gc=["ArrowUp","ArrowDown","ArrowLeft","ArrowRight"],bc={all:.4,phase:.8,module:.62,outside:.62,kernel:.46,copy:.46},_c=.26;function As({context:e}){let t=L(e,"flame",{clock:e.clock});return r($,{request:t,children:o=>r(wc,{flame:o,context:e})})}function wc({flame:e,context:t}){let{choices:o,update:n,clock:s}=t,i=S(()=>Ls(e.frames),[e]),[a,l]=E(0),c=i[o.zoomedFrame]??i[0],u=i[o.pickedFrame??-1],p=g=>n({pickedFrame:g?i.indexOf(g):null}),d=g=>{n({zoomedFrame:g?i.indexOf(g):0}),g&&p(g)},f=S(()=>{let g=c?a/(c.right-c.left||1):0;return i.map(b=>({item:b,left:(b.left-c.left)*g,right:(b.right-c.left)*g,top:b.frame.depth*So,label:b.frame.label,colour:b.frame.phase??"outside",strength:bc[b.frame.kind]??_c,isFaded:!Mt(o.filter,b.frame.name),isPicked:b===u})).filter(b=>Math.min(b.right,a)-Math.max(b.left,0)>hc)},[i,c,u,a,o.filter]),m=({frame:g})=>[`${R(g.time_us/e.steps.length)} per step`,ee(g.time_us,i[0].frame.time_us),g.kind!=="phase"&&g.phase].filter(Boolean).join(" \xB7 "),h=g=>p(u?Os(i,u,g)??u:c);return K({...Object.fromEntries(gc.map(g=>[g,()=>h(g)])),Enter:()=>d(u),Backspace:()=>d(c?.parent),Escape:()=>d(void 0)}),c?r(k,{children:[r("div",{class:"toolbar spaced",children:[r(te,{text:o.filter,onInput:g=>n({filter:g})}),r(C,{label:"Zoom out",disabled:c===i[0],onClick:()=>d(void 0)}),r("span",{class:"hint",children:["Width is ",s," time. Modules are in full colour, operators pale",s!=="host"&&t.tree.total.device_us!==null&&", and kernels at the tips","."]})]}),r(V,{notes:e.notes}),r(qe,{label:"Flame graph. Arrow keys move, Enter zooms in and Escape zooms out.",boxes:f,boxHeight:So,fullHeight:f.reduce((g,b)=>Math.max(g,b.top+So),0),revealTop:u&&u.frame.depth*So,onWidth:l,tooltip:g=>r(k,{children:[r("b",{children:x(g.frame.kind==="module"?g.frame.name:g.frame.label)}),m(g)]}),onPick:p,onOpen:d}),r("div",{class:"picked",role:"status",children:u?r(k,{children:[["module","outside"].includes(u.frame.kind)?r(X,{name:u.frame.name}):r("code",{tabIndex:0,children:x(u.frame.name)}),r("span",{children:m(u)}),r(C,{label:"Zoom in",icon:"focus",shortcut:"Enter",onClick:()=>d(u)})]}):r("span",{class:"hint",children:"Click a frame for its whole name. Double-click to zoom in."})})]}):r("p",{class:"empty",children:["No ",s," time for this selection."]})}var Fs={title:"Flame graph",Component:As,needsTimes:!0,keys:[[["\u2191","\u2193"],"The parent, or the widest child"],[["\u2190","\u2192"],"The frame beside it"],[["Enter"],"Zoom in on the frame"],[["Backspace"],"Zoom out one level"],[["Esc"],"Zoom out altogether"],...ge]};function Po({name:e,kind:t,example:o}){let n=o?{view:"timeline",span:[o.start_us,o.end_us],call:o.call}:{view:"timeline",name:e};return r(k,{children:[r(q,{target:{view:"calls",name:e,kind:t},children:o?"List all calls of this name":"List its calls"}),r(q,{target:n,children:"Show in the timeline"})]})}var $t={grid:e=>e.geometries.map(t=>Vt(t.grid)),block:e=>e.geometries.map(t=>Vt(t.block)),operators:e=>e.operators.map(t=>t.name),modules:e=>e.modules.map(t=>t.name)};function Vt(e){return e?.join("\xD7")??"unknown"}function $s({steps:e,total:t}){let o="The one with the most time. +N counts the others; open the row for them.",n=r("span",{class:"hint",children:"unknown"});return[J("Kernel"),Ge(e.length),Y(["device_us_per_step","Total","Time per step."],s=>s.device_us/e.length),We(["device_percent","Share","Of all kernels' time."],s=>s.device_us,t.device_us),Y(["mean_us","Mean","An average call."],s=>s.mean_us),Y(["min_us","Min","The shortest call."],s=>s.min_us),Y(["max_us","Max","The longest call."],s=>s.max_us),oe(["grid","Grid",o],s=>No($t.grid(s))),oe(["block","Block",o],s=>No($t.block(s))),{id:"occupancy_percent",title:"Occupancy",definition:"The profiler's estimate, weighted by time.",value:s=>s.occupancy_percent,show:({occupancy_percent:s})=>s===null?n:`${s.toFixed(0)}%`},{id:"tensor_cores",title:"Tensor cores",definition:"Judged by the kernel's name. AMD's matrix cores count too.",value:s=>s.tensor_cores===null?null:s.tensor_cores?1:0,show:s=>s.tensor_cores===null?n:s.tensor_cores?"yes":"no"},oe(["operators","Operator",o],s=>No($t.operators(s))),oe(["modules","Module",o],s=>No($t.modules(s)))]}function Vs({steps:e,total:t}){return{calls_per_step:z(t.calls,e.length),device_us_per_step:z(t.device_us,e.length)}}function No(e){let t=new Set(e).size-1;return t?`${e[0]} +${t}`:e[0]}function Is(e){let t=$t[e.id];return t?{...e,value:o=>t(o).join("; ")}:e}var xc=12,yc={code:"of_all_launchers",message:"A kernel's figures and links include the other modules and operators that launch it. For one module's part, select that module in the tree."};function Us({context:e}){let{choices:t,update:o,tree:n}=e,s=n.total.device_us!==null,i=L(e,"kernels",s?{}:null),{data:a}=i,l=S(()=>a?$s(a):[],[a]),c=ce(e,a?.kernels,l,"device_us_per_step",p=>[p,...p.operators,...p.modules].map(d=>d.name).join(" ")),u=c.rows.some(p=>!Mt(t.filter,p.name));return s?r(k,{children:[r("div",{class:"toolbar spaced",children:[r(te,{placeholder:"Name or module",text:t.filter,onInput:p=>o({filter:p})}),r("span",{class:"spacer"}),r(_e,{name:"kernels",request:i,csv:()=>be(c.rows,l.map(Is),a&&Vs(a))})]}),r($,{request:i,children:({total:p,steps:d,notes:f})=>r(k,{children:[r(V,{notes:u?[...f,yc]:f}),r(Q,{label:"Kernels",...c,details:m=>r(k,{children:[r("div",{class:"links",children:r(Po,{name:m.name,kind:"kernel"})}),r(vc,{row:m,steps:d.length})]})}),r("footer",{class:"totals",children:[r("span",{children:["Kernels ",r("b",{children:at(p.device_us,d.length)}),p.calls!==null&&` in ${Ve(p.calls/d.length)} calls`]}),r("span",{children:["Copies and sets ",r("b",{children:at(p.transfers_us,d.length)})]}),r("span",{children:Te(d.length)})]})]})})]}):r("div",{class:"notice",children:[r("h2",{children:"No kernels in this recording"}),r(V,{notes:n.notes.filter(p=>p.code==="no_device_time"),isAboutDevice:!0})]})}function vc({row:e,steps:t}){let o=(n,s,i)=>r("div",{role:"group","aria-label":n,tabIndex:s.length>xc?0:void 0,children:[r("b",{children:n}),s.map((a,l)=>r("p",{children:[i(a)," ",r("span",{class:"hint",children:[R(a.device_us/t)," (\xD7",Ve(a.calls/t),")"]})]},l))]});return r("div",{class:"launches",children:[o("Operators",e.operators,n=>x(n.name)),o("Modules",e.modules,n=>r(X,{name:n.name})),o("Grid and block",e.geometries,n=>`${Vt(n.grid)}, ${Vt(n.block)}`)]})}var Ds={title:"Kernels",Component:Us,needsTimes:!0,keys:[...Ee,...ge]};function Eo({context:e,children:t}){let{choices:o,update:n}=e,s=L(e,"memory",{device:o.device}),i=o.device&&r(C,{label:"Show the default device",onClick:()=>n({device:"",moment:null})});return r($,{request:s,fallbackAction:i,children:t})}function xt({name:e,rows:t,columns:o,totals:n,controls:s,children:i}){return r("footer",{class:"totals",children:[r("span",{class:"spacer",children:i}),s,r(_e,{name:e,csv:()=>be(t,o,n)})]})}function Bs({context:e,device:t}){let o=L(e,"live",{device:t,at_us:e.choices.moment??void 0}),n=o.data?.allocated_bytes??0,s=[J("Operator"),oe(["module","Module","Where it was allocated."],a=>a.module),ko(a=>a.phase),Be(["blocks","Blocks","Allocations that are live."],a=>a.blocks),ke(["bytes","Size","Their size together."],a=>a.bytes),We(["percent","Share","Of all that is allocated."],a=>a.bytes,n)],i=ce(e,o.data?.live,s,"bytes",a=>`${a.name} ${a.module}`);return r($,{request:o,children:({time_us:a})=>r(k,{children:[r(Q,{label:"Live memory",...i,details:l=>l.module&&r(X,{name:l.module})}),r(xt,{name:"live-memory",totals:{bytes:n},...i,children:a!==null&&r(k,{children:["Allocated at ",(a/1e3).toFixed(3)," ms: ",r("b",{children:Fe(n)})]})})]})})}function Mo(e,t){let[o,n]=E(e),s=F(-1/0);return D(()=>{let a=setTimeout(()=>{s.current=performance.now(),n(e)},s.current+t-performance.now());return()=>clearTimeout(a)},[e]),o}function Lo(e,t,o){let n=F(e);n.current=e;let s=l=>{n.current=l,o(l)},i=(l,c=.5)=>t&&s(Fn(n.current,l,c,t)),a=l=>t&&s($n(n.current,l,t));return K({ArrowLeft:()=>a(-.2),ArrowRight:()=>a(.2),"+":()=>i(.5),"=":()=>i(.5),"-":()=>i(2),0:()=>o(null)}),{show:s,zoom:i,pan:a}}function Xe({request:e}){return e.error?r("span",{role:"alert",children:[r("span",{class:"warning",children:x(e.error.message)})," ",r("button",{type:"button",class:"link",onClick:e.retry,children:"Try again"})]}):null}function Ws(e,t,o){let n;return e.time_us.forEach((s,i)=>{let a=n===void 0||e.allocated[i]>e.allocated[n];Math.abs(s-t)<=o&&a&&(n=i)}),n===void 0?Math.min(Math.max(t,0),e.whole_us[1]):e.time_us[n]}function Hs(e){let t=2**Math.max(Math.ceil(Math.log2(e/5)),0);return Array.from({length:Math.max(Math.ceil(e/t),1)},(o,n)=>(n+1)*t)}function Ks(e,t,[o,n],s){let i=l=>Math.min(Math.max((l-o)/(n-o)*s,-9),s+9),a=e.map((l,c)=>c===0?`M${i(l)} ${t[c]}`:`H${i(l)}V${t[c]}`);return a.length?`${a.join("")}H${s}`:""}var Oo=18,kc=Oo+8,Tc=20,zs=4,Cc=120;function Gs({context:e,device:t,momentUs:o}){let{choices:n,update:s}=e,[i,a]=E(0),l=Mo(n.curveRange,Cc),c={device:t,pixels:Math.ceil(i),from_us:l?.[0],to_us:l?.[1]},u=L(e,"curve",i?c:null),{data:p,isLoading:d,error:f}=u,m=n.curveRange??p?.steps_us??[0,1],{zoom:h,pan:g}=Lo(m,p?.whole_us,w=>s({curveRange:w})),b=(m[1]-m[0])/i,v=w=>p&&s({moment:Ws(p,w,zs*b),memoryTable:"live"}),_=2*zs*b;K({",":()=>v(o-_),".":()=>v(o+_)});let y=(p?.parts??[]).map(([w,T,P])=>({item:w,left:(T-m[0])/b,right:(P-m[0])/b,top:0,label:w,colour:w==="other"?"outside":w,strength:.6}));return r("div",{class:"memory-chart",children:[r(qe,{label:"Memory over time. Comma and period choose a moment; plus and minus zoom.",boxes:y,boxHeight:Oo,fullHeight:0,isBusy:l!==n.curveRange||d||!(p||f),onWidth:a,decorate:w=>p&&Rc(w,p,m,o),tooltip:w=>w,onPick:(w,{left:T})=>v(m[0]+T*b),onDrag:w=>g(-w),onZoom:h}),r("ul",{class:"legend",children:[r("li",{class:"swatch compute",children:"allocated"}),p?.reserved.some(Boolean)&&r("li",{class:"swatch before_recording",children:"reserved"}),p?.selected&&r("li",{class:"swatch communication",children:"from the selection"}),n.curveRange&&r("li",{children:r("button",{type:"button",class:"link",onClick:()=>s({curveRange:null}),children:"Show the whole curve"})}),r("li",{children:f?r(Xe,{request:u}):"Click to list what is live. Ctrl+wheel zooms, and dragging pans."})]})]})}function Rc({pen:e,colour:t,width:o,height:n},s,i,a){let l=n-Tc,c=Hs([...s.allocated,...s.reserved].reduce((f,m)=>Math.max(f,m),1)),u=f=>l-f/c.at(-1)*(l-kc),p=f=>(f-i[0])/(i[1]-i[0])*o,d=(f,m,h)=>{if(!f?.some(Boolean))return;let g=Ks(s.time_us,f.map(u),i,o);e.fillStyle=e.strokeStyle=t(m),e.globalAlpha=h,e.fill(new Path2D(`${g}V${l}H${Math.max(p(s.time_us[0]),-9)}z`)),e.globalAlpha=e.lineWidth=1,e.stroke(new Path2D(g))};e.fillStyle=t("line");for(let f of[0,...c])e.fillRect(0,Math.round(u(f)),o,1);d(s.reserved,"border",.25),d(s.allocated,"compute",.22),d(s.selected,"communication",.5),e.fillStyle=t("muted");for(let f of c)e.fillText(Fe(f),20,u(f)+8);for(let{us:f,label:m}of lo(i,o))e.fillRect(Math.round(p(f)),l,1,5),e.fillText(m,p(f)+4,l+11);e.fillStyle=t("danger"),e.fillRect(Math.round(p(a))-.5,Oo,1.5,l-Oo)}var vr="The same, without the calls inside it.";function qs({context:e,device:t}){let o=L(e,"allocations",{device:t}),{data:n}=o,s=n?.steps.length??1,i=Sc(s),a=ce(e,n?.operators,i,"allocated_bytes_per_step",l=>l.name);return r($,{request:o,children:()=>r(k,{children:[r(Q,{label:"Memory by operator",...a,details:()=>null}),r(xt,{name:"operator-memory",...a,children:Te(s)})]})})}function Sc(e){let t=(o,n,s,i)=>o([`${n}_per_step`,s,i],a=>a[n]/e);return[J("Name"),Ge(e),t(ke,"increase_bytes","Increase","Allocated less freed, per step."),t(ke,"increase_self_bytes","Self increase",vr),t(ke,"allocated_bytes","Allocated","Allocated per step, freed or not."),t(ke,"allocated_self_bytes","Self allocated",vr),t(Be,"allocations","Allocations","How many, per step."),t(Be,"allocations_self","Self allocations",vr)]}var It=[["parameter_bytes","Parameters","On this device, children included."],["forward_allocated_bytes","Forward alloc","Allocated in forward, per step, freed or not."],["backward_allocated_bytes","Backward alloc","The same in backward and recomputation."],["allocated_bytes","Allocated","Allocated in all phases, per step."],["retained_bytes","Retained","Allocated in its forward, and still live when backward starts."],["retained_self_bytes","Self retained","The part that none of its children allocated."],["peak_bytes","At peak","What it allocated that was live at the peak."],["peak_self_bytes","Self at peak","The part that none of its children allocated."]];function Xs({context:{choices:e,update:t},deepest:o,disabled:n}){let{memoryDepth:s,unfoldsMemory:i}=e,a=Array.from({length:o},(l,c)=>c);return s!==null&&s>=o&&a.push(s),r(k,{children:[r(C,{label:"Fold repeats",icon:"fold",isPressed:!i,disabled:n,onClick:()=>t({unfoldsMemory:!i})}),r("select",{"aria-label":"Depth",disabled:n,value:s??"",onChange:({currentTarget:{value:l}})=>t({memoryDepth:l===""?null:Number(l)}),children:[r("option",{value:"",children:"All levels"}),a.map(l=>r("option",{value:l,children:["Depth ",l]},l))]})]})}function Ys({label:e,path:t,...o}){return{...o,name:t,short_name:e}}function kr(e){let{path:t}=e,o=e.allocated_bytes===null?[]:[t];return{name:t,short_name:t,members:o,repeats:1,stands_out:!1,indent:0,sizes:e}}var js=24;function Zs({context:e,memory:t}){let{choices:o}=e,n=S(()=>[...t.modules,...t.outside].map(kr),[t]),s=Pc(t,n),i=ce(e,n,s,"",p=>p.name),a=!o.filter&&!i.sort,l=L(e,"nested_memory",{device:o.device,depth:o.memoryDepth??void 0,unfold:o.unfoldsMemory}),c=S(()=>[...(l.data?.rows??[]).map(Ys),...t.outside.map(kr)],[l.data,t]),u=Object.fromEntries(It.map(([p])=>[p,t.total[p]]));return r($,{request:l,children:({deepest:p})=>r(k,{children:[r(Q,{label:"Memory by module",...i,rows:a?c:i.rows,depth:d=>d.indent,details:d=>r(Ec,{row:d})}),r(xt,{name:"memory",totals:u,controls:r(Xs,{context:e,deepest:p,disabled:!a}),...i,children:Te(t.steps.length)})]})})}function Pc({peak:e},t){let o=It.filter(([s])=>t.some(i=>i.sizes[s]!==null)),n=["peak_percent","Of peak","Its share of the peak."];return[{...J("Module"),id:"path",show:s=>r(Nc,{row:s})},...o.map(s=>ke(s,i=>i.sizes[s[0]])),...e?[We(n,s=>s.sizes.peak_bytes,e.allocated_bytes)]:[]]}function Nc({row:e}){return r(k,{children:[x(e.short_name),e.repeats>1&&r("span",{class:"hint",children:[" \xD7",e.repeats.toLocaleString("en")]}),e.stands_out&&r("b",{class:"warning",title:"It has far more memory than those like it.",children:" !"})]})}function Ec({row:{members:e,stands_out:t}}){let o=e.length-js;return r(k,{children:[t&&r("p",{children:"It has far more memory than those like it. Its rows hold most of the excess."}),r("div",{class:"links",children:[e.slice(0,js).map(n=>r(X,{name:n},n)),o>0&&r("span",{class:"hint",children:["and ",o.toLocaleString("en")," more"]})]})]})}var Mc=[["modules","Modules"],["live","Live"],["operators","Operators"]],Lc=new Set(["no_memory","unusable_memory_events"]);function Qs({context:e}){return r(Eo,{context:e,children:t=>r(Oc,{memory:t,context:e})})}function Oc({memory:e,context:t}){let{choices:o,update:n,recording:s,selected:i}=t,{peak:a,device:l,devices:c,notes:u}=e,p=i!==void 0&&!xe(i),d=a!==null&&s.has_trace&&!p,f=d?o.memoryTable:"modules",m=u.filter(h=>h.code!=="no_device_time");return l===null?r("div",{class:"notice",children:[r("h2",{children:"No memory in this recording"}),r(V,{notes:u.filter(h=>Lc.has(h.code))})]}):r(k,{children:[r("div",{class:"toolbar spaced",children:[r(te,{text:o.filter,onInput:h=>n({filter:h})}),c.length>1&&r("select",{"aria-label":"Device",value:l,onChange:h=>n({device:h.currentTarget.value,moment:null}),children:c.map(h=>r("option",{value:h,children:x(h)},h))}),d&&r(de,{label:"Table",options:Mc,isOn:h=>h===f,onChoose:h=>n({memoryTable:h})}),a&&r("span",{children:["Peak on ",x(l),": ",r("b",{children:Fe(a.allocated_bytes)})," in step ",a.step,a.reserved_bytes!==null&&`, with up to ${Fe(a.reserved_bytes)} reserved`]}),d&&r(C,{label:"Live at the peak",icon:"focus",onClick:()=>n({moment:null,curveRange:null,memoryTable:"live"})}),a&&!d&&r("span",{class:"hint",children:p?`${B(i.reasons.forward??"unknown")}: its allocations are unknown.`:"The curve needs the trace, which is not here."})]}),r(V,{notes:m}),d&&r(Gs,{context:t,device:l,momentUs:o.moment??a.time_us}),f==="modules"&&r(Zs,{context:t,memory:e}),f==="live"&&r(Bs,{context:t,device:l}),f==="operators"&&r(qs,{context:t,device:l})]})}var Js={title:"Memory",Component:Qs,keys:[...Ee,...ge,...xo,[[",","."],"An earlier or later moment"]]};var Ao=[["name","Name"],["shape","Input shapes"],["module","Module"],["site","Call site"]];function Fo(e){return e.module??e.site??Ce(e.shapes)}function ti(e){let{group_by:t,steps:o,total:n}=e,s=Ao.find(([a])=>a===t)[1],i=t==="shape"?"shapes":t;return[J("Name"),...t==="name"?[]:[oe([i,s,s],Fo)],Ge(o.length),...n.device_us===null?[]:ei(e,"device"),...ei(e,"host")]}function oi({steps:e,total:t}){return{host_self_us_per_step:z(t.host_us,e.length),device_self_us_per_step:z(t.device_us,e.length)}}var Ac={host:"Host time per step, without the calls inside it.",device:"Time per step of the device work that it launched itself."};function ei({steps:e,total:t},o){let n=p=>o==="device"||!ve(p.kind),s=p=>n(p)?p[`${o}_self_us`]:null,i=p=>n(p)?p[`${o}_us`]:null,a=p=>{let d=i(p);return d===null?null:d/p.calls},l=B(o),c=t[`${o}_us`],u=`as a share of the self ${o} time total.`;return[Y([`${o}_self_us_per_step`,`Self ${o}`,Ac[o]],p=>z(s(p),e.length)),We([`${o}_self_percent`,`Self ${o} %`,`Self time ${u}`],s,c),Y([`${o}_us_per_step`,`${l} total`,`${l} time per step, with the calls inside it. A call inside another of the same name counts twice.`],p=>z(i(p),e.length)),We([`${o}_percent`,`${l} %`,`Total time ${u}`],i,c),Y([`${o}_us_per_call`,`${l}/call`,`Total ${o} time of an average call.`],a)]}var Fc=["operator"];function ri({context:e}){let{choices:t,update:o,clock:n,tree:s}=e,i=t.kinds.length?t.kinds:Fc,a=L(e,"ops",{group_by:t.groupBy,kinds:i.join()}),{data:l}=a,c=S(()=>l?ti(l):[],[l]),u=ce(e,l?.operators,c,`${n}_self_us_per_step`,p=>`${p.name} ${p.short_name} ${Fo(p)??""}`);return r(k,{children:[r("div",{class:"toolbar spaced",children:[r(te,{text:t.filter,onInput:p=>o({filter:p})}),!N&&r(k,{children:[r("span",{class:"hint",children:"Group by"}),r(de,{label:"Group by",options:Ao,isOn:p=>p===t.groupBy,onChoose:p=>o({groupBy:p})}),r(yo,{chosen:i,hasDevice:s.total.device_us!==null,onChoose:p=>o({kinds:p})})]}),r("span",{class:"spacer"}),r(_e,{name:"operators",request:a,csv:()=>be(u.rows,c,l&&oi(l))})]}),r($,{request:a,children:({group_by:p,total:d,steps:f,notes:m})=>r(k,{children:[r(V,{notes:m,isAboutDevice:i.some(ve)}),r(Q,{label:"Operators",...u,details:h=>r(k,{children:[h.module?r(X,{name:h.module}):r("code",{children:x(Fo(h)??"")}),r("div",{class:"links",style:N?{display:"none"}:{},children:[Ao.filter(([g])=>g!==t.groupBy&&g!=="name").map(([g,b])=>r(q,{target:{view:"ops",name:h.name,groupBy:g},children:["Split by ",b.toLowerCase()]},g)),h.kind!=="module"&&r(Po,{name:h.name,kind:h.kind,example:p==="name"?void 0:h.example})]})]})}),r("footer",{class:"totals",children:[r("span",{children:["Self host time total ",r("b",{children:at(d.host_us,f.length)})]}),d.device_us!==null&&r("span",{children:["Self device time total ",r("b",{children:at(d.device_us,f.length)})]}),r("span",{children:Te(f.length)})]})]})})]})}var ni={title:"Operators",Component:ri,needsTimes:!0,lacksCriticalTime:!0,keys:[...Ee,...ge]};function yt({segments:e,wholeUs:t}){return r("span",{class:"phase-bar","aria-hidden":"true",children:e.filter(o=>o.us).map(({label:o,colour:n,us:s})=>r("span",{class:n,style:{width:`${100*s/t}%`}},o))})}function Me({segments:e}){return r("ul",{class:"legend",children:e.filter(t=>t.us).map(({label:t,colour:o,us:n})=>r("li",{class:`swatch ${o}`,children:[t," ",r(G,{amount:Z(n)})]},t))})}var $c=8;function $o({label:e,steps:t,outliers:o}){let{update:n}=Re(),s=t.length<=$c,i=t.reduce((a,l)=>Math.max(a,l.us),0);return r("div",{class:s?"bars rows":"bars",role:"group","aria-label":e,children:t.map(({number:a,parts:l,us:c})=>r("button",{type:"button",disabled:N,class:o.includes(a)?"outlier":"","aria-label":s?void 0:`Step ${a}: ${R(c)}`,title:[`Step ${a}: ${R(c)}.${N?"":" Click to see only this step."}`,...l.map(u=>`${u.label}: ${R(u.us)}`)].join(`
`),onClick:()=>n({steps:String(a)}),children:[s&&r("span",{children:["Step ",a]}),r("span",{class:"stack",style:{"--share":c/(i||1)},children:l.map(u=>r("span",{class:u.colour,style:{flex:1e3*u.us/c}},u.label))}),s&&r(G,{amount:Z(c)})]},a))})}var si=Pn.filter(e=>e!=="before_recording");function Tr(e,t,o){return e.per_step.map(n=>Cr(n.step,o.map(s=>Rr(s,n[`${t}_us`]?.[s]??0))))}function Cr(e,t){let o=t.filter(({us:n})=>n);return{number:e,parts:o,us:o.reduce((n,{us:s})=>n+s,0)}}function Rr(e,t){return{label:e.replace("_"," "),colour:e,us:t}}function Vo({per_step:e},t,o){return e.reduce((n,s)=>n+(s[`${t}_us`]?.[o]??0),0)/e.length}function Io({overview:e,clock:t,selected:o}){let n=o?.key===ft,s=(n?e.spread:e.own_spread)[t];if(!s)return null;let i=n?["before_recording"]:si,a=Tr(e,t,i),l=n?[]:Tr(e,t,["before_recording"]).filter(p=>p.us),c=p=>Vo(e,t,p),u=i.map(p=>Rr(p,c(p)));return r("div",{class:"step-bars",children:[r($o,{label:`${t} time of each step`,outliers:s.outliers,steps:a}),a.length>1&&r("p",{class:"hint",children:["Median ",r("b",{children:R(s.median_us)}),", from ",R(s.min_us)," to"," ",R(s.max_us),"."," ",s.outliers.length>0?r("span",{class:"warning",children:["Outliers: step ",s.outliers.join(", "),"."]}):a.length>2&&"No outliers."]}),r(Me,{segments:u}),l.length>0&&r("p",{class:"hint",children:["Not in the step: ",r("b",{children:R(c("before_recording"))})," per step, launched before recording. It ran in ",eo(l.map(p=>p.number)),"."]})]})}var Vc=/^(.*? above all in )(.*)( \(\d+%\)\.)$/s;function ii(e){let[,t,o,n]=Vc.exec(e.sentence)??[];if(t&&o&&n)return{before:t,place:o,after:n};let s=e.module.replace(U,"");return{before:`${e.sentence} See `,place:s,after:"."}}function Uo(e,t,o){return ai(Ic(t,o)).filter(({kind:n,label:s})=>e.includes(`in the ${n} \u201C${s}\u201D`)).sort((n,s)=>s.figures.total-n.figures.total)[0]}function Ic(e,t){let o=e.outside.find(({name:l})=>U+l===t),n=o&&ht(e).includes(o),s=n?U:t,i=o??e.modules.find(({path:l})=>l===t),a=n?e.loose_parts:i?.parts??[];return ot({key:s,path:s},a,"critical",e.steps.length)}function ai(e){return e.flatMap(t=>[t,...ai(t.children)])}function Do({context:e,verdict:t}){let{before:o,place:n,after:s}=ii(t),i=S(()=>Uo(t.sentence,e.tree,t.module)?.key??t.module,[t,e.tree]);return r("p",{class:"verdict",children:[r("span",{children:[o,r(q,{target:{view:"tree",row:i},children:x(n)}),s]})," ",t.caveat&&r("small",{class:"hint",children:t.caveat})]})}function li(e,t){let{gain_us:o,cost_us:n,recurs:s}=e;return o===0?"this fix alone gains nothing":o!==null?`a fix gains up to ${Sr(o,e,t)}`:n===null?null:`costs ${s?"up to ":""}${Sr(n,e,t)}`}function ci(e,t,o){let n=Sr(e.together_us,t,o);return`Overlaps with \u201C${x(e.title)}\u201D: both fixes together gain ${n}.`}function Sr(e,{recurs:t},o){return t?`${R(e/o)} per step`:R(e)}function pi({finding:e,steps:t,context:o}){let{example_us:n,leave_out_steps:s}=e,i=li(e,t.length),a=t.filter(l=>!s.includes(l));return r("li",{class:"finding",children:[r("header",{children:[r("h3",{children:x(e.title)}),i&&r("strong",{children:i})]}),r("p",{children:x(e.evidence)}),r("p",{class:"hint",children:e.advice}),e.overlaps.map(l=>r("p",{class:"overlap hint",children:ci(l,e,t.length)},l.code)),r("footer",{children:[s.length>0&&!N&&r(C,{label:`Leave out step ${Je(s)}`,onClick:()=>o.update({steps:Je(a)})}),n&&!N&&r(C,{label:"Show in the timeline",onClick:()=>o.show({view:"timeline",span:n})}),e.module&&r(X,{name:e.module,clock:e.clock,part:Uo(e.evidence,o.tree,e.module)})]})]})}function ui({request:e,context:t}){let{selected:o,choices:n,update:s}=t,i=!N&&!!(o||n.phase);return r("section",{"aria-label":"Findings",children:[r("h2",{children:"Findings"}),i&&r("p",{class:"hint",children:["These are only about the selection."," ",r("button",{type:"button",class:"link",onClick:()=>s({selected:"",phase:null}),children:"Show all findings"})]}),r($,{request:e,children:({findings:a,steps:l,notes:c,verdict:u})=>r(k,{children:[!a.length&&r("p",{class:"hint",children:["None of the known problems was found",i&&" in it",".",u&&!i&&` The ${n.rangeName?"range":"step"} is bound by ${u.bound_by} (${u.percent.toFixed(0)}% of it).`]}),r("ul",{children:a.map(p=>r(pi,{finding:p,steps:l,context:t},p.code))}),r(V,{notes:c.filter(p=>p.code==="partial_findings")})]})})]})}var Pr={host:"host",compute:"kernels",communication:"communication",copy:"copies",gap:"gaps between kernels",unexplained:"unexplained"};function Ut(e){return mt.map(t=>({label:Pr[t],colour:t,us:e(`${t}_us`)}))}function mi({overview:e,isWholeStep:t}){let{per_step:o,critical:n}=e,s=o.map(a=>Cr(a.step,Ut(l=>a.critical?.[l]??0))),i=o.reduce((a,l)=>a+(l.earlier_wait_us??0),0)/o.length;return r("div",{class:"step-bars",children:[r($o,{label:"causes of each step",steps:s,outliers:e.own_spread.critical?.outliers??[]}),r(Me,{segments:Ut(a=>(n?.[a]??0)/o.length)}),t&&i>0&&r("p",{class:"hint",children:["Left out: ",r("b",{children:R(i)})," per step of waiting for work launched before recording."]})]})}function di({context:e}){let{selected:t,choices:o}=e,n=o.rangeName?"the range in each step":"each step",s=ro.filter(l=>l!=="critical"||l===e.clock),i=L(e,"overview"),a=L(e,"findings");return r($,{request:i,children:l=>r("div",{class:"overview",role:"region","aria-label":"Overview",tabIndex:0,children:[l.verdict&&r(Do,{context:e,verdict:l.verdict}),r(V,{notes:l.notes}),r("div",{class:"columns",children:[r("div",{children:[l.critical&&r("section",{"aria-label":"Critical time by cause",children:[r("h2",{children:[t||o.phase?"How the selection holds":"What holds"," each step up",o.rangeName&&", in the range"]}),r(mi,{overview:l,isWholeStep:!t&&!o.phase&&!o.rangeName})]}),s.filter(c=>l.spread[c]).map(c=>r("section",{children:[r("h2",{children:[B(c)," time of ",n]}),r(Io,{overview:l,clock:c,selected:t})]},c)),l.device&&r(Uc,{device:l.device,steps:l.steps.length,hasEarlierWork:l.per_step.some(c=>c.device_us?.before_recording)})]}),r("div",{children:[r(ui,{request:a,context:e}),r(Dc,{environment:l.environment})]})]})]})})}function Uc({device:e,steps:t,hasEarlierWork:o}){let n=[{label:"computing",colour:"compute",us:e.compute_us},{label:"exposed communication",colour:"communication",us:e.exposed_communication_us},{label:"exposed copies",colour:"copy",us:e.exposed_copy_us},{label:"idle while data loads",colour:"data",us:e.idle_loading_data_us},{label:"otherwise idle",colour:"idle",us:e.idle_us-e.idle_loading_data_us}].map(i=>({...i,us:i.us/t})),s=i=>`${R(i/t)} (${ee(i,e.elapsed_us)})`;return r("section",{"aria-label":"The whole device",children:[r("h2",{children:"The whole device, per step"}),r("p",{children:["Busy ",s(e.busy_us)," and idle ",s(e.idle_us)," of"," ",R(e.elapsed_us/t),"."]}),r(yt,{segments:n,wholeUs:e.elapsed_us/t}),r(Me,{segments:n}),r("p",{class:"hint",children:["Exposed means that nothing computed at the same time.",o&&" Work launched before recording counts here."]})]})}function Dc({environment:e}){let{devices:t,options:o,rank:n,world_size:s}=e,i=[...new Set(t)].map(a=>`${t.filter(l=>l===a).length} \xD7 ${x(a)||"unnamed"}`);return r("section",{children:[r("h2",{children:"Recording"}),r("dl",{class:"figures",children:[r("dt",{children:"Devices"}),r("dd",{children:i.join(", ")||"none listed"}),r("dt",{children:"Options"}),r("dd",{children:o.join(", ")||"none listed"}),n!==null&&r(k,{children:[r("dt",{children:"Rank"}),r("dd",{children:s===null?n:`${n} of ${s}`})]})]})]})}var fi={title:"Overview",Component:di,needsTimes:!0,keys:[]};function hi(e,t){let o=e.flatMap(({self_us:i,median_us:a},l)=>{let c=new Map;return i.forEach((u,p)=>{let d=p-p%t,f=c.get(d);u!==null&&(!f||Math.abs(u-a)>Math.abs(f.heat))&&c.set(d,{row:l,firstRank:d,shownRank:p,us:u,heat:u-a})}),[...c.values()]}),n=.25*Math.max(...e.map(i=>i.median_us)),s=o.reduce((i,a)=>Math.max(i,Math.abs(a.heat)),n)||1;return o.map(i=>({...i,heat:i.heat/s}))}function gi(e){return e.reduce((t,o,n)=>(o??-1)>(e[t]??-1)?n:t,0)}var Nr=20,bi=20,Bc=5,Wc=130,_i=56,Hc=10;function wi({ranks:e,context:t}){let[o,n]=E(0),[s,i]=E(!1),a=S(()=>e.heat_map.slice(0,s?void 0:Hc),[e,s]),[l,c]=[e.ranks.length,e.steps.length],u=Math.min(o/l,Wc),p=Math.ceil(Bc/(u||1)),d=S(()=>hi(a,p).map(h=>({item:h,left:h.firstRank*u,right:Math.min(h.firstRank+p,l)*u,top:bi+h.row*Nr,label:u>_i?R(h.us/c):"",colour:h.heat>0?"hot":"forward",strength:.06+.7*Math.abs(h.heat)})),[a,u]),f=(h,g)=>({view:"tree",row:_r(t.tree,h),recording:e.ranks[g].recording,clock:e.clock}),m=({pen:h,colour:g})=>{let b=2**Math.max(Math.ceil(Math.log2(_i/(u||1))),0);h.fillStyle=g("muted");for(let v=0;v<l;v+=b){let{rank:_}=e.ranks[v];h.fillText(v===0?`Rank ${_}`:String(_),v*u+4,10)}};return r("section",{"aria-label":"Heat map",children:[r("h2",{children:["Self ",e.clock," time by rank"," ",r("span",{class:"hint",children:["red is above the row's median and blue below; click a cell to open it",p>1&&`; a cell shows the furthest of ${p} ranks`]})]}),r("div",{class:"heat-map",style:{"--row":`${Nr}px`,"--ruler":`${bi}px`},children:[r("ol",{children:a.map(({module:h,self_us:g})=>r("li",{title:x(h),children:r("bdi",{children:r(q,{target:f(h,gi(g)),children:x(h)})})},h))}),r(qe,{label:"Heat map of modules by ranks. The rows that differ most come first.",boxes:d,boxHeight:Nr,fullHeight:0,onWidth:n,decorate:m,tooltip:({row:h,shownRank:g,us:b})=>r(k,{children:[r("b",{children:["Rank ",e.ranks[g].rank,": ",R(b/c)," per step"]}),$e((b-a[h].median_us)/c)," from the median"]}),onPick:h=>h&&t.show(f(a[h.row].module,h.shownRank))})]}),a.length<e.heat_map.length&&r("button",{type:"button",class:"link more",onClick:()=>i(!0),children:"Show more modules"})]})}var Kc=[["step_us","Step","Until its device work has ended, without the wait for earlier work."],["compute_us","Compute","Time in which it computed."],["communication_us","Communication","The sum of its collectives' times."],["overlap_us","Overlap","Time in which it communicated and computed at once."],["waiting_us","Waiting","Time in which it waited for a later rank or another stage."]],zc=["bubble_us","Bubble","The part of waiting in which this stage of the pipeline was idle for another."],Gc=[["mean_us","Mean","Of one call on one rank."],["min_us","Min","The nearest to the transfer alone."],["max_us","Max","With the longest wait."]];function xi({context:e}){let t=e.selected?.kind==="module"?e.selected:void 0,o=L({...e,selected:t},"ranks",{},e.listing.recordings);return r($,{request:o,children:n=>r(qc,{ranks:n,context:e})})}function qc({ranks:e,context:t}){let{choices:o,show:n}=t,{straggler:s}=e,i=e.steps.length,a=S(()=>e.ranks.map(h=>({...h,name:`Rank ${h.rank}`,short_name:`Rank ${h.rank}`})),[e]),l=[J("Rank"),oe(["worker","Worker","The start of its files' names."],h=>h.worker),...[...Kc,...e.bubble_us===null?[]:[zc]].map(h=>Y(h,g=>z(g[h[0]],i)))],c=ce(t,a,l,s?"-waiting_us":"name",()=>""),u=S(()=>e.collectives.map(h=>({...h,name:h.kind,short_name:h.kind})),[e]),p=[J("Collective"),ke(["bytes","Size","What a rank puts in. gloo needs record_shapes=True."],h=>h.bytes),Ge(i),...Gc.map(h=>Y(h,g=>g[h[0]]))],d=({recording:h},g=o.selected)=>n({view:"tree",row:g,recording:h}),f=s?.outside?U+s.outside:s?.module,m=e.ranks.find(h=>h.rank===s?.rank);return r("div",{class:"ranks",role:"region","aria-label":"Ranks",tabIndex:0,children:[r("section",{class:"headline","aria-label":"Straggler",children:[r("h2",{children:x(e.verdict)}),m&&r("p",{class:"hint",children:["A rank that waits long is the victim. The straggler is the one that waits least."," ",r(C,{label:`Open rank ${m.rank}`,onClick:()=>d(m,f??void 0)})]})]}),r(V,{notes:e.notes}),e.ranks.length>1&&e.heat_map.length>0&&r(wi,{ranks:e,context:t}),r("h2",{children:["Ranks ",r("span",{class:"hint",children:Te(i)})]}),r(Q,{label:"Ranks",...c,details:h=>r(C,{label:"Open its tree",onClick:()=>d(h)})}),u.length>0&&r(k,{children:[r("h2",{children:"Collectives"}),r(Q,{label:"Collectives",rows:u,columns:p,details:()=>null})]})]})}var yi={title:"Ranks",Component:xi,ignoresPhase:!0,lacksCriticalTime:!0,keys:[]};function vi(e,t,[o,n],s){let i=s/(n-o);return e.lane.flatMap((a,l)=>{let c=[e.start_us[l],e.end_us[l]],u=t.lanes[a];if(!u?.isShown||c[1]<o||c[0]>n)return[];let[p,d,f]=[e.count[l],e.call[l],M[e.phase[l]]],[m,h]=e.names[e.name[l]]??["",`${ue(p,"event")}, merged`];return{item:{label:m,name:h,phase:f,range:c,lane:a,call:d,count:p},left:(c[0]-o)*i,right:(c[1]-o)*i,top:u.top,label:m,colour:f??"outside",strength:u.isModules?.66:.4,isFaded:!e.is_selected[l]}})}function ki(e,t){let o={headings:[],lanes:[],height:38};for(let[n,{label:s,module_lanes:i,call_lanes:a}]of e.entries()){let l=t.has(n);o.headings.push({label:s,top:o.height,isClosed:l}),o.height+=24;for(let c=0;c<i+a;c++){let u=!l||c===i;c&&c===i&&!l&&(o.height+=4),o.lanes.push({track:n,top:o.height,isModules:c<i,isShown:u}),l||(o.height+=17)}l&&(o.height+=17),o.height+=4}return o}function Dt({headings:e},t){return e.map((o,n)=>{let s=(e[n+1]?.top??1/0)-20;return{...o,top:Math.min(Math.max(o.top,t+38),s)}})}function Ti(e,t,o){if(t<o+38)return;let n=Dt(e,o).findIndex(s=>s.top<=t&&t<s.top+20);return n<0?void 0:n}var Xc=6,Yc=8,jc=56;function Ci({pen:e,colour:t,width:o,height:n,scrollTop:s},i,a,l,c){let u=b=>(b-l[0])/(l[1]-l[0])*o,p=(b,v,_,y,w)=>{e.fillStyle=t(b),e.fillRect(Math.round(v),_,y,w)},d=(b,v,_,y)=>{e.fillStyle=t(b),e.fillText(v,_,y)},f=i.windows.map(b=>({...b,left:u(b.start_us),right:u(b.end_us)})).filter(({left:b,right:v})=>v>0&&b<o&&v-b>Yc);for(let{left:b}of f)p("border",b,0,1,n);for(let{label:b,top:v,isClosed:_}of Dt(a,s))p("line",0,v-s,o,1),p("surface",0,v-s+1,o,20),d("text",x(b),24,v-s+12),e.fill(new Path2D(`M11 ${v-s+8}${_?"l5 3.5l-5 3.5z":"h7l-3.5 6z"}`));let m=b=>Math.min(Math.max(u(b),-1e5),1e5),h=({lane:b,start_us:v,end_us:_})=>{if(!a.lanes[b]?.isShown)return;let[y,w]=[m(v),m(_)],T=Math.max(w-y,Xc);e.strokeStyle=t("text"),e.lineWidth=2,e.strokeRect((y+w-T)/2,a.lanes[b].top-s,T,16)},g=(b,v)=>{let[_,y]=[a.lanes[b.lane],a.lanes[v.lane]];if(!_||!y)return;let[w,T]=[m(b.start_us),_.top+17-s],[P,O]=[m(v.start_us),y.top-s];e.strokeStyle=e.fillStyle=t("text"),e.lineWidth=1,e.stroke(new Path2D(`M${w} ${T}C${w} ${T+40} ${P} ${O-40} ${P} ${O}`)),e.fill(new Path2D(`M${P} ${O}l-4 -7h8z`))};c&&h(c.itself),c?.launch&&g(c.launch,c.itself);for(let b of c?.launched??[])g(c.itself,b);p("background",0,0,o,38),p("line",0,38,o,1);for(let{us:b,label:v}of lo(l,o))p("border",u(b),3,1,13),d("muted",v,u(b)+5,10);for(let{number:b,left:v,right:_}of f){let[y,w]=[Math.max(v,0),Math.min(_,o)];p(i.steps.includes(b)?"selected":"surface",y+1,20,w-y-1,16),w-y>jc&&d("text",`Step ${b}`,y+6,28.5)}}var Wo=4,Er=18,Ri=8,Si=20,Zc=.74,Qc=.14,Jc=.55;function Pi(e,t,[o,n],{width:s,height:i,scrollTop:a}){let l=u=>Math.min(Math.max((u-o)/(n-o)*s,-2),s+2),c=Dt(t,a);return e.track.flatMap((u,p)=>{let[d,f]=[e.start_us[p],e.end_us[p]];if(f<=o||d>=n)return[];let m=t.headings[u]?.top??0,h=u<0?0:t.headings[u+1]?.top??t.height,g=(c[u]?.top??0)+20-a;return{cause:mt[e.cause[p]],left:l(d),right:l(f),label:t.headings[u]?.label??"",top:m-a,bottom:h-a,lineTop:Math.min(Math.max(g,39),i-Wo)}})}function ep(e,t){let o=n=>{let s=new Map;for(let{label:i,left:a,right:l}of e.filter(c=>c.label&&n(c)))s.set(i,(s.get(i)??0)+l-a);return[...s].sort((i,a)=>a[1]-i[1])[0]?.[0]};return{above:o(n=>n.bottom<=58),below:o(n=>n.top+20>=t)}}function Ni({pen:e,colour:t,width:o,height:n},s){let i=new Path2D(`M0 0H${o}V${n}H0z`);e.globalAlpha=Qc;for(let{cause:a,left:l,right:c,top:u,bottom:p}of s)i.rect(l,u,c-l,p-u),e.fillStyle=t(a),e.fillRect(l,u,c-l,p-u);e.globalAlpha=Zc,e.fillStyle=t("background"),e.fill(i,"evenodd"),e.globalAlpha=1}function Ei({pen:e,colour:t},o){o.forEach(({cause:n,left:s,right:i,lineTop:a},l)=>{let c=o[l-1];e.fillStyle=t(n),e.fillRect(s,a,Math.max(i-s,1),Wo),!(!c||s-c.right>1)&&(e.globalAlpha=Jc,e.fillRect(s,c.lineTop,1,a-c.lineTop),e.globalAlpha=1)})}function Mi({pen:e,colour:t,width:o,height:n},s){let i=(c,u)=>{let p=e.measureText(c).width+2*Ri;e.fillStyle=t("text"),e.fillRect(o-p-Si,u,p,Er),e.fillStyle=t("background"),e.fillText(c,o-p-Si+Ri,u+Er/2+1)},{above:a,below:l}=ep(s,n);a&&i(`\u2191 Scroll to the path on ${x(a)}`,39+Wo),l&&i(`\u2193 Scroll to the path on ${x(l)}`,n-Wo-Er)}function Li(){return r("ul",{class:"legend path-legend","aria-label":"Causes",children:[r("li",{children:"The line follows what the step waits for:"}),mt.map(e=>r("li",{class:`swatch ${e}`,children:Pr[e]},e))]})}function Oi({request:e,onFollow:t}){let{data:o,error:n,isLoading:s}=e;return r("div",{class:"picked",role:"status","aria-busy":s,children:n?r(Xe,{request:e}):o?r(tp,{links:o,onFollow:t}):r("span",{class:"hint",children:"Ctrl+wheel zooms, dragging pans, and a click on a kernel shows its launch."})})}function tp({links:e,onFollow:t}){let{itself:o,launch:n,launched:s}=e,i=[R(o.end_us-o.start_us),e.phase,Ce(e.shapes),n&&`${e.operator?`from ${e.operator},`:"launched"} ${R(Math.max(o.start_us-n.start_us,0))} earlier`,s.length>0&&`launches ${ue(e.launched_count,"device event")}`,o.lane<0&&"nested too deep to be drawn"];return r(k,{children:[o.call>=0&&r("code",{tabIndex:0,children:x(e.name)}),r("span",{children:x(i.filter(Boolean).join(" \xB7 "))}),r(X,{name:e.module}),n&&r(C,{label:"Go to its launch",shortcut:"l",onClick:()=>t(n)}),s[0]&&r(C,{label:"Go to its kernel",shortcut:"l",onClick:()=>t(s[0])})]})}function Ai({context:e,pickedCall:t,onFollow:o}){let{choices:n,update:s,selected:i}=e,a=n.filter.trim(),l=L(e,"matches",a?{search:a,call:t}:null),c=a&&!l.error?l.data:void 0,u=d=>{let f=!l.isLoading&&c?.[d];f&&o(f)},p=n.pick==="first match";return D(()=>{p&&u("next")},[p,l.isLoading]),K({n:()=>u("next"),N:()=>u("previous")}),r(k,{children:[r(te,{label:"Search the timeline",placeholder:"Search",text:n.filter,onInput:d=>s({filter:d,...d.trim()&&{pick:"first match"}})}),c&&r("div",{class:"matches","aria-busy":l.isLoading,children:[r("span",{role:"status",children:[c.number===null?ue(c.count,"match","matches"):`${c.number.toLocaleString("en")} of ${c.count.toLocaleString("en")}`,!c.count&&(i||n.phase)&&" in the selection"]}),r(C,{label:"Previous",shortcut:"N",disabled:!c.count,onClick:()=>u("previous")}),r(C,{label:"Next",shortcut:"n",disabled:!c.count,onClick:()=>u("next")})]}),r(Xe,{request:l})]})}var op=120,Fi=.5,$i=.015,rp=4;function Ii({context:e}){let t=L(e,"timeline");return r($,{request:t,children:o=>r(np,{layout:o,context:e})})}function np({layout:e,context:t}){let{choices:o,update:n,recording:s}=t,{closedTracks:i,scrollPx:a,showsPath:l}=o,c=S(()=>ki(e.tracks,new Set(i)),[e,i]),u=Se(e.whole_us,$i),p=S(()=>ao(o.range??Se(e.steps_us,$i),u),[o.range,e]),[d,f]=E(0),m=Mo(p,op),[h,g]=Se(m,Fi),b=Math.ceil(d*(1+2*Fi)),v={from_us:h,to_us:g,pixels:b,with_path:l,search:o.filter.trim()},_=L(t,"window",d?v:null),y=l?_.data?.path:null,w=sp(o.pick),T=L(t,"links",w),P=T.isLoading||T.error?void 0:T.data,O=P&&c.lanes[P.itself.lane];D(()=>{a===null&&O&&!O.isShown&&n({closedTracks:i.filter(I=>I!==O.track)})},[P,a]);let[W,Oe]=E(""),pe=JSON.stringify(o.pick),we=P&&P.itself.end_us>=p[0]&&P.itself.start_us<=p[1],ie=a===null||pe!==W&&we,ae=I=>{P&&Oe(pe),n({scrollPx:I})},{show:rt,zoom:qo,pan:Qa}=Lo(p,u,I=>n({range:I})),Wt=({call:I,lane:ne,start_us:He,end_us:Ae},Xo)=>{let Kr=[He,Ae],ol=(Ae-He)*d>=rp*(p[1]-p[0])&&He>p[0]&&Ae<p[1];n({pick:Vi(I,Kr,ne),scrollPx:null}),rt(Xo??(ol?p:Se(Kr,8)))},Ur=e.tracks.map((I,ne)=>ne),Ja=(I,ne)=>{let He=Ti(c,ne.top,ne.scrollTop);if(He!==void 0)n({closedTracks:wt(Ur,i,He)});else if(I&&I.count>1)rt(Se(I.range,.2));else{let Ae=I?Vi(I.call,I.range,I.lane):null;Oe(JSON.stringify(Ae)),n({pick:Ae,scrollPx:ne.scrollTop})}},Dr=c.headings.every(I=>I.isClosed),Br=()=>n({closedTracks:Dr?[]:Ur}),el=S(()=>_.data?vi(_.data,c,p,d):[],[_.data,c,p,d]),tl=nt(I=>{let ne=y&&Pi(y,c,p,I);ne&&Ni(I,ne),Ci(I,e,c,p,P),ne&&(Ei(I,ne),Mi(I,ne))},[c,p,P,y]),Wr=()=>n({showsPath:!l}),Hr=P?.launch??P?.launched[0];return K({c:Br,h:Wr,l:()=>Hr&&Wt(Hr),Escape:()=>n({pick:null})}),r(k,{children:[r("div",{class:"toolbar spaced timeline-tools",children:[r(Ai,{context:t,pickedCall:w?.call,onFollow:Wt}),r(C,{label:"Zoom in",shortcut:"+",onClick:()=>qo(.5)}),r(C,{label:"Zoom out",shortcut:"-",onClick:()=>qo(2)}),r(C,{label:"Fit the steps",shortcut:"0",onClick:()=>n({range:null})}),r(C,{label:"Fit the selection",icon:"focus",disabled:!e.longest,onClick:()=>Wt(e.longest,Se(e.selection_us,.05))}),r(C,{label:"Collapse tracks",icon:"collapse",shortcut:"c",isPressed:Dr,onClick:Br}),r(C,{label:"Critical path",icon:"path",shortcut:"h",isPressed:l,onClick:Wr}),r("span",{class:"hint spacer",children:[R(p[1]-p[0])," in sight"]}),r(Xe,{request:_}),r("a",{class:"button",href:`trace?${new URLSearchParams({recording:s.id})}`,download:!0,"aria-label":"Trace for Perfetto",title:"The file as it was written. Open it at ui.perfetto.dev.",children:[r(H,{name:"download"}),"Perfetto"]})]}),r(V,{notes:e.notes}),l&&r(Li,{}),r(qe,{label:"Timeline. Left and right arrows pan; plus and minus zoom.",boxes:el,boxHeight:17,fullHeight:c.height,revealTop:ie&&O?.isShown?O.top:void 0,scrollTop:a??void 0,onScroll:ae,isBusy:m!==p||_.isLoading||!(_.data||_.error),onWidth:f,decorate:tl,tooltip:({call:I,name:ne,label:He,range:Ae,phase:Xo})=>r(k,{children:[r("b",{children:x(I<0?ne:He)}),[R(Ae[1]-Ae[0]),Xo].filter(Boolean).join(" \xB7 ")]}),onPick:Ja,onOpen:I=>rt(Se(I.range,.05)),onDrag:I=>Qa(-I),onZoom:qo}),r(Oi,{request:T,onFollow:Wt})]})}function Vi(e,t,o){return e<0?{span:t,lane:o}:{call:e}}function sp(e){return e===null||e==="first match"?null:"call"in e?e:{start_us:e.span[0],end_us:e.span[1],lane:e.lane}}var Ui={title:"Timeline",Component:Ii,keys:[...xo,[["/"],"Search by name or module"],[["n","N"],"Next or previous match"],[["l"],"From a kernel to its launch, or back"],[["c"],"Collapse the tracks"],[["h"],"Highlight the critical path"]]};function re(e,t,o){return{id:e,figure:Di(e),shows:Di(e),title:t,definition:o}}function Di(e){return e==="share"?"total":e==="utilisation"?"rate":e}var Mr=[re("forward","Forward","Time inside the module's forward calls, children included."),re("backward","Backward","Time in the backward nodes that the module and its children created, with the accumulation of their gradients."),re("recompute","Recompute","Forward calls that checkpointing ran again during backward."),re("communication","Communication","Collectives started by the module or its children. DDP's gradient buckets are outside the modules, under gradient sync."),re("total","Total","Forward, backward, recompute and communication together."),re("self","Self","The part of the total that belongs to none of the module's children. Its ranges and functions divide it further."),re("share","Share of step","The total as a share of the whole step, coloured by phase."),re("critical","Critical","How long the row holds the step up, children included: its time on the critical path. Work that overlaps with something slower does not count. The bar is its share of the step."),re("calls","Calls","Forward calls per step. Recomputation does not count."),re("parameters","Params","Parameters, children included. Within a module, tied ones count once."),re("flops","FLOPs","Of matrix products, convolutions and attention, forward and backward."),re("rate","FLOP/s","FLOPs over the module's whole time: the device's, where it ran on one."),re("covered","Covered","The share of that time spent in the operators that are counted."),re("utilisation","Of peak","FLOP/s as a share of the peak that you gave.")],ip=re("share","Share of range","The total as a share of the selected range, coloured by phase.");function ap(e){let t=e==="communication"?"Comm. self":`${B(e)} self`,o=`The part of ${e} that belongs to none of the module's children.`;return{...re("self",t,o),shows:Ue(e)}}function Bi(e,t,o=null){return Mr.map(s=>s.id==="self"&&o?ap(o):s.id==="share"&&t.range?ip:s).filter(({id:s})=>s==="recompute"||s==="communication"?!!e[s]:s==="flops"?t.flops:s==="rate"||s==="covered"?t.rates:s==="utilisation"?t.rates&&t.peak:s==="share"||s==="total"||s==="critical"||e[s]!==null)}function Wi(){let e=F(null),[t,o]=E(0);return me(()=>{let n=()=>o(e.current.clientWidth),s=new ResizeObserver(n);return n(),s.observe(e.current),()=>s.disconnect()},[]),[e,t]}function Hi({context:e,node:t}){let{clock:o,choices:n,update:s}=e,i=M.filter(a=>t.figures[a]);return r("section",{class:"code-figures","aria-label":B(t.kind),children:[r("p",{class:"hint",children:["The ",t.kind,"'s ",o," time per step in this row, without the modules that it calls."]}),r("dl",{class:"figures",children:[[...i,"total","self"].map(a=>r(k,{children:[r("dt",{children:B(a)}),r("dd",{children:R(t.figures[a])})]},a)),o!=="critical"&&t.figures.critical!==null&&r(k,{children:[r("dt",{children:"Critical"}),r("dd",{children:R(t.figures.critical)})]})]}),bt(t,n)&&r(C,{label:"Select this range",icon:"range",onClick:()=>s(_t(t))})]})}var lp=["parameter_bytes","allocated_bytes","retained_bytes","peak_bytes"];function Ki({context:e,node:t}){let{tree:o,choices:n}=e;if(t.kind==="outside")return null;let s=M.filter(i=>t.work?.[i].flops&&(n.phase===null||n.phase===i));return r("section",{"aria-label":"FLOPs",children:[r("h3",{children:"FLOPs per step"}),!s.length&&r("p",{class:"hint",children:o.has_shapes?t.work?"No matrix product, convolution or attention ran here.":"Unknown: the trace lacks some operators' arguments, or a graph replay hides them.":"Not counted: add record_shapes=True."}),r("dl",{class:"figures",children:s.map(i=>{let a=co(t.work,[i]),l=po(a);return r(k,{children:[r("dt",{children:B(i)}),r("dd",{children:[r("b",{children:[ir(a.flops),"FLOP"]}),l&&` at ${ir(l.perSecond)}FLOP/s`,l&&n.peakTflops&&`, ${ee(l.perSecond,1e12*n.peakTflops)} of the peak`,l&&r("div",{class:"hint",children:["covers ",ee(l.covered,1)," of its ",l.clock," time"]})]})]},i)})})]})}function zi({context:e}){return r(Eo,{context:e,children:({total:t,device:o,peak:n,notes:s})=>r("section",{"aria-label":"Memory",children:[r("h3",{children:["Memory",o&&` on ${x(o)}`]}),r("dl",{class:"figures",children:It.map(([i,a,l])=>{let c=t[i];return c===null||!lp.includes(i)?null:r(k,{children:[r("dt",{title:l,children:a}),r("dd",{children:[Fe(c),i==="peak_bytes"&&` (${ee(c,n.allocated_bytes)})`]})]},i)})}),r(V,{notes:s.filter(i=>i.code==="no_memory")})]})})}function Lr(e){return e?`Holds the step up for ${R(e)}.`:"Does not hold the step up."}function Gi({overview:{critical:e,steps:t}}){if(!e)return null;let o=Ut(n=>e[n]/t.length);return r("section",{class:"held-up","aria-label":"Critical time",children:[r("strong",{children:Lr(o.reduce((n,{us:s})=>n+s,0))}),r(Me,{segments:o})]})}function qi({kind:e,label:t}){return e==="range"?`range:${t}`:e==="function"?t:"all"}function Xi({kind:e},t){let o=`within \u201C${x(t.label)}\u201D`;return e==="range"?`All that runs in this range ${o} gets faster.`:e==="function"?`Every call of this function ${o} gets faster.`:""}function Yi({gain_us:e,step:t}){if(!e)return"no gain";let o=Math.abs(e);return`a ${e>0?"gain":"loss"} of ${R(o)} (${ee(o,t.base_us)})`}var cp=["empty_target","earlier_work","waits_for_workers"];function ji({context:e,node:t}){let{phase:o,rangeName:n}=e.choices,[s,i]=E(),a=s?{faster:[`${qi(t)}=${s}`]}:null,l=L(e,"whatif",a),c=[o&&`in ${o}`,n&&`in the range \u201C${x(n)}\u201D`],u=F(null);return D(()=>{l.data&&u.current.scrollIntoView({block:"nearest"})},[l.data]),r("section",{ref:u,class:"what-if","aria-label":"What if",children:[r("div",{class:"question",children:["If this ",le(t)&&t.kind," were",r(de,{label:"Speed",options:[["2","2\xD7 faster"],["inf","free"]],isOn:p=>p===s,onChoose:p=>i(p===s?void 0:p)}),c.filter(Boolean).join(", ")]}),r("div",{"aria-live":"polite",children:s&&r($,{request:l,children:p=>r(pp,{replay:p,scope:Xi(t,e.selected)})})})]})}function pp({replay:e,scope:t}){let{step:o,assumptions:n,notes:s}=e,{verdict:i}=e.new;return r(k,{children:[r("p",{children:["Step ",R(o.base_us)," \u2192 ",r("b",{children:R(o.new_us)}),","," ",r("span",{class:"gain",children:[Yi(e),"."]})]}),r(V,{notes:s.filter(a=>cp.includes(a.code))}),i&&r("p",{children:x(i.sentence)}),r("small",{class:"hint",children:[t," ",n]})]})}function Zi({context:e,node:t,row:o}){let{recording:n,tree:s,clock:i,choices:a,update:l}=e,c=o&&le(o)?o:void 0,u=xe(t),p=L(e,"overview",u?{}:null),d=L(e,"detail",u&&n.has_trace?{}:null),m=n.has_trace&&!N&&t.key!==ft&&r(ji,{context:e,node:c??t},(c??t).key),h=new Set(t.members.map(v=>s.modules[v].extra_repr)),g=h.size===1?[...h][0]:null,b=t.members.length===1?s.modules[t.members[0]]:void 0;return r("aside",{class:"detail","aria-label":"Details",tabIndex:0,children:[r("header",{children:[r("h2",{children:x((c??t).label)}),r("button",{type:"button",class:"button","aria-label":"Hide details",title:"Hide details (i)",onClick:()=>l({hidesDetails:!0}),children:r(H,{name:"close"})})]}),c&&r(k,{children:[r(Hi,{context:e,node:c}),m,r("h2",{class:"owner",children:x(t.label)})]}),t.className&&(g||t.className!==t.label)&&r("code",{children:[x(t.className),g&&`(${g.split(`
`).map(x).join(`
`)})`]}),b?.parameters&&b.trainable_parameters!==null?r("p",{class:"hint",children:["Trainable parameters: ",b.trainable_parameters.toLocaleString("en-US")," of"," ",b.parameters.toLocaleString("en-US")]}):null,a.selected!==t.key&&r("p",{class:"hint",children:["The selected row is a part of ",x(t.path),". These figures and the other views are of all of it."]}),o?.whole&&r("p",{class:"hint",children:"The row shows only what is in no range or function. These figures and the other views include those too."}),r(io,{context:e,node:t}),u&&r(k,{children:[p.data&&r("div",{class:"answer","aria-busy":p.isLoading,children:r(Gi,{overview:p.data})}),!c&&m,r("h3",{children:[B(i)," time per step",a.rangeName&&", in the range"]}),r($,{request:p,children:v=>r(Io,{overview:v,clock:i,selected:t})}),n.has_trace?r($,{request:d,children:v=>r(up,{data:v,node:t,context:e,overview:p.data})}):r("p",{class:"hint",children:"Operators, kernels, shapes and what-ifs need the trace, which is not here."}),r(Ki,{context:e,node:t}),r(zi,{context:e})]})]})}function up({data:e,overview:t,node:o,context:n}){let s=({phase:u})=>u&&t?.critical&&o.kind!=="outside"?Vo(t,"critical",u):null,i=e.notes.filter(u=>u.code==="no_shapes"),a=new Set([...n.tree.notes,...i].map(u=>u.code)),l=e.notes.filter(u=>!a.has(u.code)),c=o.kind!=="outside"&&(e.inputs.length>0||i.length>0);return r(k,{children:[r(V,{notes:l}),c&&r("section",{"aria-label":"Inputs",children:[r("h3",{title:"As the first operator in each forward call received them",children:"Input shapes"}),e.inputs.map(({operator:u,shapes:p,types:d},f)=>r("code",{title:x(d?.join(", ")??""),children:[x(u)," ",Ce(p)]},f)),r(V,{notes:i})]}),e.phases.map(u=>r(mp,{detail:u,criticalUs:s(u),steps:e.steps.length,context:n},u.phase))]})}function mp({detail:e,criticalUs:t,steps:o,context:n}){let{phase:s,bound:i}=e,a=B(s??"causes"),l=(u,p,d)=>d.length>0&&r("table",{"aria-label":`${a}: ${u}`,children:[r("caption",{children:[r("span",{children:u}),(!N||p==="ops")&&r(q,{target:{view:p,phase:s},children:"All"})]}),r("tbody",{children:d.map(f=>r("tr",{style:{"--share":f.time_us/d[0].time_us},children:[r("th",{scope:"row",title:x(f.name),children:p==="kernels"&&!N?r(q,{target:{view:"timeline",name:f.name},children:x(f.short_name)}):x(f.short_name)}),r("td",{class:"hint",children:f.calls!==null&&`\xD7${Ve(f.calls/o)}`}),r("td",{children:r(G,{amount:Z(f.time_us/o)})})]},f.name))})]}),c=e.operators[n.clock];return!c.length&&!e.kernels.length?null:r("section",{class:`causes ${s??"outside"}`,"aria-label":a,children:[r("h3",{children:a}),t!==null&&r("strong",{children:Lr(t)}),i&&r("p",{class:"hint",children:["The device works ",R(i.device_us/o)," for this, and idles"," ",R(i.idle_us/o)," while the host is in it."]}),l(`Operators by self ${n.clock} time`,"ops",c),l("Kernels","kernels",e.kernels)]})}function Qi(e,t,o){let n=o.total,s=[];return Pe(e,i=>{i.key!==U&&i.kind!=="gathered"&&s.push(dp(i))}),be(s,fp(t,n),{path:"total",critical_us_per_step:o.critical,[`${t}_us_per_step`]:n,flops_per_step:o.flops,share_percent:100})}function dp(e){return e.whole?{...e,figures:{...e.whole,self:e.figures.self}}:e}function fp(e,t){let o=(i,a)=>({id:i,value:l=>l.figures[a]}),n=({key:i,figures:{total:a}})=>a===null||!t||i===ft?null:100*a/t,s=({reasons:i})=>[...new Set(M.flatMap(a=>i[a]??[]))].join("; ");return[{id:"kind",value:i=>i.kind},{id:"path",value:i=>i.path},{id:"class",value:i=>i.className},...M.map(i=>o(`${i}_${e}_us_per_step`,i)),o(`${e}_us_per_step`,"total"),o(`${e}_self_us_per_step`,"self"),o("calls_per_step","calls"),o("parameters","parameters"),{id:"share_percent",value:n},{id:"note",value:s},o("flops_per_step","flops"),o("flops_per_second","rate"),o("covered_percent","covered"),...e==="critical"?[]:[o("critical_us_per_step","critical")]]}function Ji({node:e,clock:t}){let{total:o,critical:n}=e.figures;return r("p",{class:"earlier hint",children:["Not in the step: ",r("b",{children:R(o||n)}),!o&&" of critical time"," per step",t!=="critical"&&o&&n?` (${R(n)} critical)`:"",","," ",r(q,{target:{view:"tree",row:e.key},children:e.label})]})}function ea({model:e}){return e.trail.length?r("nav",{class:"trail","aria-label":"Focus",children:[void 0,...e.trail].map(t=>r("button",{type:"button",class:"link","aria-current":t===e.trail.at(-1)?"location":void 0,onClick:()=>e.focus(t),children:t?x(t.label):"Everything"},t?.key??""))}):null}var oa=["calls","parameters","flops","rate","covered","utilisation"],ra=[...oa,"total","critical"],hp=7.2,gp=18,bp=["covered","flops","calls","parameters","rate","utilisation","share"];function Or(e,t,o){let n=(l,c)=>l.reduce((u,p)=>u+ta(p,c),248)<=t,s=e;for(let l of bp.filter(c=>!o.includes(c)))n(s,!1)||(s=s.filter(c=>c.id!==l));let i=s===e&&n(e,!0),a=s.map(l=>{let c=l.id==="share"||i&&!ra.includes(l.id);return`minmax(${ta(l,i)}px, ${c?.35:0}fr)`});return{shown:s,surplus:e.filter(l=>!s.includes(l)),hasBars:i,template:["minmax(220px, 1fr)",...a].join(" ")}}function ta({id:e,title:t},o){let n=oa.includes(e)?68:80,s=o&&!ra.includes(e)?124:n;return Math.max(s,Math.round(t.length*hp+gp))}function _p(e){let t=e.split(" > ");return t.length>4?[t[0],"\u2026",...t.slice(-2)].join(" > "):e}function na({model:e,children:t}){let o=e.selected;if(!o)return r("div",{class:"selection-bar",children:[r("span",{class:"hint spacer",children:"Select a row, or move with the arrow keys."}),t]});let n=!o.node.children.length;return r("div",{class:"selection-bar",children:[r("code",{title:x(o.node.path),children:x(_p(o.node.path))}),t,r(C,{label:"Expand subtree",icon:"expand",shortcut:"*",disabled:n,onClick:()=>e.setSubtreeOpen(o,!0)}),r(C,{label:"Collapse subtree",icon:"collapse",shortcut:"-",disabled:n,onClick:()=>e.setSubtreeOpen(o,!1)}),e.canSelectRange(o.node)?r(C,{label:"Select range",icon:"range",shortcut:"Enter",onClick:()=>e.selectRange(o.node)}):r(C,{label:"Focus",icon:"focus",shortcut:"Enter",disabled:!e.canFocus(o.node),onClick:()=>e.focus(o.node)})]})}function Ho(e){return M.map(t=>({label:t,colour:t,us:e[t]??0}))}function Ko(e){let t=[e,...e.children].find(o=>o.key===`${U}gradient sync`)?.figures.total??0;return[{label:"gradient sync",colour:"sync",us:t},{label:t?"rest outside modules":"outside modules",colour:"outside",us:e.figures.total-t}]}function sa({reply:e,clock:t,rangeName:o,modules:n,outside:s}){let{tree:i,environment:a}=e,l=wo(i,t),c=!i.notes.some(f=>f.code==="no_steps"),u=o&&` of the range \u201C${x(o)}\u201D`,p=[`${t} time${u} ${c?"per step":"in all"}`,i.steps.length>1&&`mean of ${ue(i.steps.length,"step")}`,t==="device"&&x(a.devices[0]??"")],d=[...Ho(n),...Ko(s)];return r("section",{class:"step-summary","aria-label":o?"The range":"The step",children:[r("h1",{children:[r(G,{amount:Z(l)}),r("small",{children:p.filter(Boolean).join(" \xB7 ")})]}),r("div",{children:[r(yt,{segments:d,wholeUs:l}),r(Me,{segments:d})]})]})}function ia({model:e,choices:t,update:o,onLeaveSearch:n,hasRates:s,clock:i,csv:a}){return r("div",{class:"toolbar tree-tools",children:[r(te,{label:"Search modules",placeholder:"Path or class",text:t.search,onInput:e.search,onLeave:n,children:r("span",{role:"status",children:e.matches!==null&&ue(e.matches,"match","matches")})}),r(C,{label:"Expand all",icon:"expand",shortcut:"e",onClick:()=>e.setAllOpen(!0)}),r(C,{label:"Collapse all",icon:"collapse",shortcut:"c",onClick:()=>e.setAllOpen(!1)}),r("span",{class:"divider"}),r(C,{label:"Fold repeats",icon:"fold",shortcut:"r",isPressed:t.fold,onClick:()=>o({fold:!t.fold})}),r(C,{label:"Group by class",icon:"group",shortcut:"g",isPressed:t.byClass,onClick:e.toggleClasses}),r(C,{label:"Slowest layers",icon:"list",shortcut:"f",isPressed:t.flat,onClick:e.toggleFlat}),r("span",{class:"spacer"}),s&&r("label",{class:"pager hint",title:"The device's peak for your data type, to show utilisation",children:["Peak TFLOP/s",r(vo,{min:0,step:"any",value:t.peakTflops,onCommit:l=>o({peakTflops:l>0?l:null})})]}),r(_e,{name:i,csv:a}),r(C,{label:"Details",icon:"pane",shortcut:"i",isPressed:!t.hidesDetails,onClick:()=>o({hidesDetails:!t.hidesDetails})})]})}var wp={id:"name",figure:null,title:"Module",definition:"The attribute's name and its class. Click to go back to the model's own order."};function aa({columns:e,sort:t,onSort:o}){let n=t?.ascending?"ascending":"descending";return r("div",{role:"row",class:"row header","aria-rowindex":1,children:[wp,...e].map(({id:s,figure:i,title:a,definition:l})=>r("div",{role:"columnheader",class:`cell ${s}`,"aria-label":a,"aria-sort":t?.by===s?n:void 0,children:[r("button",{type:"button","aria-describedby":`define-${s}`,onClick:()=>o(i),children:[t?.by===s&&r(H,{name:"arrow"}),a]}),r("span",{role:"tooltip",id:`define-${s}`,children:l})]},s))})}var Ye=28;function ca({row:e,index:t,columns:o,scale:n,query:s,model:i}){let{node:a}=e,l=a.children.length>0,c=f=>{f.stopPropagation(),l?f.altKey||f.shiftKey?i.setSubtreeOpen(e,!e.isOpen):i.setOpen(e,!e.isOpen):i.select(e)},u=a.reasons.forward&&a.reasons.forward===a.reasons.backward,p=o.findIndex(f=>f.id==="parameters"),d=u?o.slice(p<0?o.length:p):o;return r("div",{role:"row",id:`row-${t}`,class:`row kind-${a.kind}${u?" never-ran":""}`,style:{top:`${t*Ye}px`,"--depth":e.level-1},"aria-rowindex":t+2,"aria-level":e.level,"aria-posinset":e.position,"aria-setsize":e.siblings,"aria-expanded":l?e.isOpen:void 0,"aria-selected":e===i.selected,onClick:()=>i.select(e),onDblClick:c,children:[r("div",{role:"gridcell",class:"cell name",title:x(a.path),children:[r("span",{class:"twisty",onClick:c,onDblClick:f=>f.stopPropagation(),children:l&&r(H,{name:"chevron"})}),le(a)&&r("span",{class:"kind",children:a.kind==="range"?"range":"fn"}),r("span",{class:a.isListed||a.whole?"label path":"label",children:r("bdi",{children:r(la,{text:a.label,query:s})})}),a.className&&!xp(e)&&r("span",{class:"class-name",children:r(la,{text:a.className,query:s})}),a.whole&&r("span",{class:"rest",title:"What is in no range or function",children:["rest of ",R(a.whole.total)]}),a.isShared&&r("span",{class:"class-name",title:"This module is used in several places. Each has a row.",children:"(shared)"}),a.count!==void 0&&r("span",{class:"count",children:["\xD7",a.count]})]}),u&&r("div",{role:"gridcell",class:"cell reason spanning","aria-colspan":o.length-d.length,style:{gridColumn:`span ${o.length-d.length}`},children:a.reasons.forward}),d.map(f=>u&&f.id!=="parameters"?r("div",{role:"gridcell",class:"cell"},f.id):r(yp,{node:a,column:f,scale:n},f.id))]})}function xp({node:e,parent:t}){let o=e.isListed?e.label.split(".").at(-1):e.label;return t?.node.kind==="class"||o.replace(/[_#]\d+(–\d+|, …)?$/,"")===e.className}function yp({node:e,column:{id:t,figure:o,shows:n},scale:s}){let i=e.figures[n],a=e.reasons[t];if(["flops","rate","covered"].includes(o)&&(t==="flops"?i===0:i===null))return r("div",{role:"gridcell",class:"cell"});if(a||i===null){let c=t==="critical"||!(e.kind==="outside"||so(e));return r("div",{role:"gridcell",class:`cell reason ${t}`,children:a??(c?"unknown":"")})}return r("div",{role:"gridcell",class:`cell ${t}`,children:r(vp,{node:e,id:t,value:i,scale:s})})}function vp(e){let{node:t,id:o,value:n,scale:s}=e;switch(o){case"calls":return r(k,{children:Ve(n)});case"parameters":return r(G,{amount:_n(n)});case"flops":case"rate":return r(G,{amount:it(n)});case"covered":return r(k,{children:ee(n,100)});case"utilisation":return r(k,{children:ee(n,s.peakFlopsPerSecond)});case"total":return r(G,{amount:Z(n)});case"critical":return r(k,{children:[r("span",{class:"held",style:{"--share":n/(s.criticalUs||1)}}),r(G,{amount:Z(n)})]});case"share":{let i=t.kind==="outside"?Ko(t):Ho(t.figures);return r(k,{children:[r("span",{class:"percentage",children:ee(n,s.stepUs)}),r(yt,{segments:i,wholeUs:s.stepUs})]})}default:{let i=o==="self"?s.selfUs:s.phaseUs;return r(k,{children:[r(G,{amount:Z(n)}),n>0&&r("span",{class:"fill",style:{"--share":n/i}})]})}}}function la({text:e,query:t}){let o=x(e),n=[t,t.split(".").at(-1)].find(a=>a&&o.toLowerCase().includes(a));if(!n)return r(k,{children:o});let s=o.toLowerCase().lastIndexOf(n),i=s+n.length;return r(k,{children:[o.slice(0,s),r("mark",{children:o.slice(s,i)}),o.slice(i)]})}var pa=12,ua=64;function ma({grid:e,model:t,choices:o,layout:n,wholeTitle:s,whole:i}){let{total:a,critical:l,flops:c}=i,u=n.shown,{rows:p,selectedIndex:d}=t,[f,m]=E({first:0,count:0}),h=S(()=>Tp(t.roots,Ue(o.phase),a,l,1e12*(o.peakTflops??0)),[t.roots,a,l,o.peakTflops,o.phase]),g=S(()=>p.reduce((T,P)=>Math.max(T,P.level-1),1),[p]),b=()=>{let T=Math.floor(e.current.scrollTop/Ye),P=Math.floor((e.current.clientHeight-ua)/Ye);m(O=>O.first===T&&O.count===P?O:{first:T,count:P})};me(()=>{let T=new ResizeObserver(b);return T.observe(e.current),document.hasFocus()&&document.activeElement===document.body&&e.current.focus(),()=>T.disconnect()},[]),me(()=>{d<0&&(e.current.scrollTop=0)},[o.search,o.focus,o.byClass,o.flat]),me(()=>{let T=e.current;if(d>=0){let P=d*Ye,O=P+Ye+ua-T.clientHeight;T.scrollTop=Math.min(P,Math.max(O,T.scrollTop))}b()},[d,o.selected,o.arrivals]);let v=Math.max(Math.min(f.first,p.length-f.count)-pa,0),_=Math.min(v+f.count+2*pa,p.length),y=Array.from({length:_-v},(T,P)=>v+P);d>=_&&y.push(d),d>=0&&d<v&&y.unshift(d);let w=T=>{if(T.target!==e.current||T.altKey||T.metaKey)return;let P=kp(t,Math.max(f.count-1,1))[T.key];P&&(T.preventDefault(),P())};return r("div",{ref:e,role:"treegrid",class:n.hasBars?"grid":"grid tight","data-phase":o.phase,tabIndex:0,"aria-label":"Modules","aria-rowcount":p.length+2,"aria-activedescendant":d>=0?`row-${d}`:void 0,style:{"--columns":n.template,"--deepest":g,"--row-height":`${Ye}px`},onScroll:b,onKeyDown:w,children:[r(aa,{columns:u,sort:t.sort,onSort:t.sortBy}),r("div",{role:"rowgroup",class:"body",style:{height:`${p.length*Ye}px`},children:y.map(T=>r(ca,{row:p[T],query:o.search.trim().toLowerCase(),index:T,columns:u,scale:h,model:t},p[T].node.key))}),r("div",{role:"row",class:"row footer","aria-rowindex":p.length+2,children:[r("div",{role:"gridcell",class:"cell name",children:s}),u.map(({id:T})=>r("div",{role:"gridcell",class:`cell ${T}`,children:[T==="total"&&r(G,{amount:Z(a)}),T==="critical"&&(l===null?"unknown":r(G,{amount:Z(l)})),T==="flops"&&c!==null&&r(G,{amount:it(c)}),T==="share"&&r("span",{class:"percentage",children:"100.0%"})]},T))]})]})}function kp(e,t){let{rows:o,selected:n,selectedIndex:s}=e,i=c=>e.select(o[Math.min(Math.max(c,0),o.length-1)]),a={ArrowDown:()=>i(s+1),ArrowUp:()=>i(s-1),PageDown:()=>i(s+t),PageUp:()=>i(s-t),Home:()=>i(0),End:()=>i(1/0)};if(!n)return{...a,ArrowRight:a.Home,ArrowLeft:a.Home};let l=n.node.children.length>0;return{...a,ArrowRight:()=>n.isOpen?a.ArrowDown():l&&e.setOpen(n,!0),ArrowLeft:()=>n.isOpen?e.setOpen(n,!1):e.select(n.parent)," ":()=>l&&e.setOpen(n,!n.isOpen),Enter:()=>{e.canSelectRange(n.node)?e.selectRange(n.node):e.canFocus(n.node)&&e.focus(n.node)}}}function Tp(e,t,o,n,s){let i={stepUs:o,criticalUs:n,peakFlopsPerSecond:s,phaseUs:0,selfUs:0};return Pe(e,({figures:a})=>{for(let l of M)i.phaseUs=Math.max(i.phaseUs,a[l]??0);i.selfUs=Math.max(i.selfUs,a[t]??0)}),i}var Cp={code:"cannot_fold",message:"Folding needs parameter counts, or a trace with input shapes, to tell which layers are alike. Record with modtime_handler or record_shapes=True, or group by class."};function da(e){return e.figures.rate!==null||e.children.some(da)}function fa({context:e,reply:t,model:o}){let{tree:n,rangeOfTree:s,clock:i,selected:a,choices:l,update:c}=e,u=S(()=>!!n.total.flops||n.modules.some(W=>W.forward.flops),[n]),p=S(()=>o.modules.some(da),[o.modules]),d={flops:u,rates:p,peak:l.peakTflops!==null,range:s!==""},f=S(()=>ds(o.modules,o.outside),[o.modules,o.outside]),m=Bi(f,d,l.phase),[h,g]=Wi(),[b,v]=E(!1),_=Or(m,g,o.sort?[o.sort.by]:[]),y=b?Or(m,g,m.map(({id:W})=>W)):_,w=ms(n,i),T=us(n,i),P=F(null),O=()=>{P.current?.focus(),o.selected||o.select(o.rows[0])};return K({"*":()=>o.selected&&o.setSubtreeOpen(o.selected,!0),"-":()=>o.selected&&o.setSubtreeOpen(o.selected,!1),e:()=>o.setAllOpen(!0),c:()=>o.setAllOpen(!1),g:o.toggleClasses,f:o.toggleFlat,r:()=>c({fold:!l.fold}),i:()=>c({hidesDetails:!l.hidesDetails}),Escape:()=>l.search?o.search(""):o.focus(void 0),Backspace:o.focusOnParent,ArrowDown:O,ArrowUp:O,0:()=>o.sortBy(null),...Object.fromEntries(y.shown.map((W,Oe)=>[Oe+1,()=>o.sortBy(W.figure)]))}),r(k,{children:[r(sa,{reply:t,clock:i,rangeName:s,modules:o.modelFigures,outside:o.outside}),n.verdict&&r(Do,{context:e,verdict:n.verdict}),r(V,{notes:o.cannotFold?[Cp,...n.notes]:n.notes}),r(ia,{model:o,choices:l,update:c,hasRates:p,onLeaveSearch:()=>P.current?.focus(),csv:()=>Qi(T?[...o.roots,T]:o.roots,i,w),clock:i}),r(ea,{model:o}),r("div",{class:"tree-and-detail",children:[r("div",{ref:h,class:"tree",children:[r(ma,{grid:P,model:o,choices:l,layout:y,whole:w,wholeTitle:s?"Whole range":"Whole step"}),T&&r(Ji,{node:T,clock:i})]}),a&&!l.hidesDetails&&r(Zi,{context:e,node:a,row:o.selected?.node})]}),r(na,{model:o,children:_.surplus.length>0&&r(C,{label:`Also show ${_.surplus.map(({title:W})=>W).join(", ")}`,isPressed:b,onClick:()=>v(!b)})})]})}var ha={title:"Tree",Component:fa,glossary:Mr,keys:[[["\u2191","\u2193"],"Previous or next row"],[["\u2192","\u2190"],"Open or close; first child or parent"],[["Home","End"],"First or last row"],[["*","-"],"Open or close all below the row"],[["e","c"],"Expand or collapse everything"],[["Enter"],"Focus on the subtree, or select the range"],[["Backspace"],"Focus one level up"],[["/"],"Search by path or class"],[["Esc"],"Clear the search, then the focus"],[["1","9"],"Sort by the first to ninth figure"],[["0"],"Keep the model's order"],[["g"],"Group by class"],[["f"],"List the slowest layers"],[["r"],"Fold repeated blocks"],[["i"],"Show or hide the details"],[["x"],"Export CSV"]]};var Le={tree:ha,overview:fi,ops:ni,kernels:Ds,calls:xs,memory:Js,flame:Fs,timeline:Ui,diff:Es,ranks:yi};var Rp=[[["[","]"],"Previous or next view"],[["p"],"Next phase"],[["u"],"Clear the selection"],[["d"],"Next clock: device, host or critical"],[["?"],"Show this help"]];function ga({dialog:e,view:t}){return r("dialog",{ref:e,"aria-label":"Help",closedby:"any",children:[r("form",{method:"dialog",children:r("button",{class:"button","aria-label":"Close",children:r(H,{name:"close"})})}),r("section",{children:[r("h2",{children:"Keys"}),r("dl",{children:[...Le[t].keys,...Rp].map(([o,n])=>r("div",{children:[r("dt",{children:o.map(s=>r("kbd",{children:s},s))}),r("dd",{children:n})]},n))})]}),r("section",{children:[r("h2",{children:"Figures"}),r("p",{children:"Sums are shown as means per step. Device time is the summed duration of kernels, copies and sets. Host time is wall time on the CPU. Critical time is how long something holds the step up. Point at a column's header for its definition."}),r("dl",{children:Le[t].glossary?.map(({title:o,definition:n})=>r("div",{children:[r("dt",{children:o}),r("dd",{children:n})]},o))})]})]})}function ba({context:{choices:e,update:t,selected:o},offeredViews:n,phases:s,row:i,onHelp:a}){let l=Le[e.view];return r("div",{class:"view-bar",children:[r("nav",{"aria-label":"Views",children:n.map(c=>r("button",{type:"button","aria-current":c===e.view?"page":void 0,onClick:()=>t({view:c}),children:Le[c].title},c))}),e.view!=="tree"&&r("h1",{class:"unseen",children:l.title}),r("div",{class:"subject",children:[i&&bt(i,e)&&e.view!=="tree"&&r("button",{type:"button",class:"link",title:x(i.label),onClick:()=>t(_t(i)),children:"Only the selected range"}),o&&!l.ignoresSelection&&r("span",{class:"chip",children:[r("span",{children:r("bdi",{children:x(o.path)})}),r("button",{type:"button","aria-label":"Clear the selection",title:`Clear the selection: ${x(o.path)}`,onClick:()=>t({selected:""}),children:r(H,{name:"close"})})]})]}),r("select",{"aria-label":"Phase",hidden:N||l.ignoresPhase,title:"Phase (p)",class:e.phase?"is-set":"",value:e.phase??"",onChange:c=>t({phase:s[c.currentTarget.selectedIndex]}),children:s.map(c=>r("option",{value:c??"",children:c?B(c):"All phases"},c))}),r(C,{label:"Help",icon:"info",shortcut:"?",onClick:a})]})}function _a(e){let{listing:t,recording:o,reply:n,rangeOfTree:s,clocks:i,choices:a,update:l}=e,c=i.current,u=N?[...t.has_diff?["diff"]:[],"tree","overview","ops"]:to,p=N?{...a,phase:null,rangeName:"",view:u.includes(a.view)?a.view:"tree"}:a,{tree:d}=n,f=hs(o,d,c,p,l),m=S(()=>ls(f.modules,f.outside,p,p.selected),[f.modules,f.roots,p.selected]),h={listing:t,recording:o,tree:d,rangeOfTree:s,clock:c,selected:m,choices:p,update:l,show:w=>l(Dn(w,p))},g=F(null),b=[null,...M.filter(w=>n.phases.includes(w)||w===p.phase)],v=()=>g.current?.showModal();K({"?":v,"]":({repeat:w})=>w||l({view:zo(u,p.view,1)}),"[":({repeat:w})=>w||l({view:zo(u,p.view,-1)}),p:()=>!N&&l({phase:zo(b,p.phase,1)}),u:()=>l({selected:""}),d:()=>l({clock:zo(i.offered,c,1)})});let{Component:_,needsTimes:y}=Le[p.view];return r(cr.Provider,{value:h,children:[r(ba,{context:h,offeredViews:u,phases:b,row:f.selected?.node,onHelp:v}),m&&!xe(m)&&y?r("div",{class:"notice",children:[r("h2",{children:["No times for ",x(m.path)]}),r(io,{context:h,node:m})]}):r(_,{context:h,reply:n,model:f}),r(ga,{dialog:g,view:p.view})]})}function zo(e,t,o){return e.at((e.indexOf(t)+o)%e.length)}function Go(e,t){let{left:o,bottom:n}=e.getBoundingClientRect();Object.assign(t.style,{left:`${o}px`,top:`${n+4}px`,translate:`clamp(${-o}px, 100vw - ${o+4}px - 100%, 0px)`})}function wa(e,t){let o=t.trim().toLowerCase(),n=e.filter(i=>i&&i.toLowerCase().includes(o)),s=i=>i.toLowerCase()===o;return[...n.filter(s),...n.filter(i=>!s(i))]}var xa=100,ya="Whole step";function va({all:e,chosen:t,onChoose:o}){let[n,s]=E(""),i=F(null),a=F(null),l=S(()=>wa(e,n),[e,n]),c=[...n.trim()?[]:[""],...l.slice(0,xa)],u=l.length-xa,p=m=>{a.current.hidePopover(),o(m)},d=m=>{m.newState==="open"?Go(i.current,a.current):s("")},f=m=>{m.key!=="Enter"||m.isComposing||(m.preventDefault(),n.trim()&&l.length&&p(l[0]))};return r("div",{class:"picker",children:[r("label",{for:"range",children:"Range"}),r("button",{id:"range",ref:i,type:"button",class:t?"select is-set":"select",title:x(t),popovertarget:"range-list",children:x(t)||ya}),r("div",{id:"range-list",ref:a,popover:"auto",role:"group","aria-label":"Ranges to choose from",onBeforeToggle:d,onKeyDown:m=>Sp(m,a.current),children:[r("div",{class:"search",children:[r(H,{name:"search"}),r("input",{type:"text",autofocus:!0,"aria-label":"Find a range",placeholder:"Find a range",spellcheck:!1,value:n,onInput:m=>s(m.currentTarget.value),onKeyDown:f})]}),r("ul",{children:c.map(m=>r("li",{children:r("button",{type:"button","aria-current":m===t,onClick:()=>p(m),children:x(m)||ya})},m))}),r("p",{class:"hint","aria-live":"polite",children:[!c.length&&"No range has that in its name.",u>0&&`And ${u.toLocaleString("en")} more. Type to find them.`]})]})]})}function Sp(e,t){if(e.key!=="ArrowDown"&&e.key!=="ArrowUp")return;e.preventDefault();let o=[...t.querySelectorAll("input, button")],n=o.indexOf(e.target);o[e.key==="ArrowDown"?n+1:n-1]?.focus()}function ka(e,t,o){let n=new Map,s=a=>a===t||o==="worker"&&a.cycle===t.cycle,i=(a,l)=>s(a)!==s(l)?s(a):a.is_unreadable!==l.is_unreadable?l.is_unreadable:a.written_ms>l.written_ms;for(let a of e){if(o!=="run"&&a.run!==t.run||o==="cycle"&&a.worker!==t.worker)continue;let l=n.get(a[o]);(!l||i(a,l))&&n.set(a[o],a)}return[...n.values()]}var Pp=[["run","Run"],["worker","Worker"],["cycle","Cycle"]],Np=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function Ep(e,t){return e==="cycle"?`${t.cycle} \xB7 ${Np.format(t.written_ms)}`:x(t[e])}function Ta({all:e,current:t,onChoose:o}){return r(k,{children:Pp.map(([n,s])=>{let i=ka(e,t,n);return r("div",{class:"picker",children:[r("label",{for:n,children:s}),r("select",{id:n,value:t.id,onChange:a=>o(i[a.currentTarget.selectedIndex]),children:i.map(a=>r("option",{value:a.id,children:lt(Ep(n,a),a.is_unreadable)},a.id))})]},n)})})}function Ca({all:e,kinds:t,shown:o,idle:n,onChoose:s}){let[i,a]=E(o);D(()=>a(o),[o]);let l=F(null),c=(_,y=Je(_))=>{a(_),s(y)},u=e.filter((_,y)=>!n.includes(_)&&t[y]!=="incomplete"),p=_=>e.filter((y,w)=>t[w]===_),[d,f]=[p("prefill"),p("decode")],m=d.length>0&&f.length>0,h=!m&&(u.length===e.length||!u.length),g=Je(i).replaceAll("-","\u2013").replaceAll(",",", "),b={All:e.length>1?e:[],Prefill:d,Decode:f},v=Object.entries(b).find(([,_])=>`${_}`==`${i}`)?.[0];return r("div",{class:"picker",children:[r("label",{for:"steps",children:"Steps"}),r("button",{id:"steps",ref:l,type:"button",class:"select",popovertarget:"step-list",children:v?`${v} (${g})`:g}),r("div",{id:"step-list",popover:"auto",role:"group","aria-label":"Steps to include",onBeforeToggle:_=>Go(l.current,_.currentTarget),children:[r(C,{label:"All steps",onClick:()=>c(e,h?"":void 0)}),m&&r(C,{label:"Prefill",onClick:()=>c(d)}),m&&r(C,{label:"Decode",onClick:()=>c(f,"")}),!h&&!m&&r(C,{label:"All but idle steps",onClick:()=>c(u,"")}),e.map((_,y)=>r("div",{children:[r("label",{children:[r("input",{type:"checkbox",checked:i.includes(_),disabled:i.length===1&&i[0]===_,onChange:()=>c(wt(e,i,_))}),"Step ",_,(t[y]||n.includes(_))&&r("span",{class:"hint",children:t[y]??"idle"})]}),r("button",{type:"button",class:"link","aria-label":`Only step ${_}`,onClick:()=>c([_]),children:"Only"})]},_))]})]})}function Ra({listing:e,recording:t,choices:o,update:n,listingError:s}){let i=N?"":o.rangeName,{data:a,error:l,isLoading:c,progress:u,retry:p}=ut(async(b,v)=>({id:t.id,rangeName:i,reply:await oo("tree",{recording:t.id,steps:o.steps,range:i},b,v)}),[t.id,t.version,o.steps,i]),d=a?.id===t.id&&!l?a.reply:void 0;D(()=>{d&&!c&&d.version!==t.version&&p()},[e]);let f=d&&Rn(d.tree.total,Le[o.view],o.clock),m=b=>n(St(b.id)),h=s instanceof Ie&&l instanceof Ie,g=e.recordings.find(b=>b.id===e.default);return r("div",{class:"recording","aria-busy":c,children:[r("div",{class:"top-bar",children:[N?r("span",{children:[r("b",{children:x(t.id)}),d&&r("span",{class:"hint",children:[" \xB7 ",Mp(d.tree)]})]}):r(Ta,{all:e.recordings,current:t,onChoose:m}),d&&!N&&r(Ca,{all:d.steps,kinds:d.step_kinds,shown:d.tree.steps,idle:d.tree.idle_steps,onChoose:b=>n({steps:b})}),d&&!N&&(d.ranges.length>0||i)&&r(va,{all:d.ranges,chosen:i,onChoose:b=>n({rangeName:b})}),g&&g.written_ms>t.written_ms&&r("button",{type:"button",class:"link",onClick:()=>m(g),children:"Show newest"}),d&&u!==void 0&&r(lr,{fraction:u}),r("span",{class:"spacer"}),f&&r(Sn,{clocks:f,onChoose:b=>n({clock:b})})]}),r("div",{class:"listing-error warning",role:"status",children:s&&!h&&x(s.message)}),d&&f?r(tt.Provider,{value:c,children:r(_a,{rangeOfTree:a.rangeName,listing:e,recording:t,reply:d,clocks:f,choices:o,update:n},t.id)}):l?r(et,{title:`This ${i?"range":"recording"} cannot be shown`,message:l.message,children:[r(pt,{onClick:p}),i&&r(C,{label:"Show the whole step",onClick:()=>n({rangeName:""})}),o.steps&&r(C,{label:"Show all steps",onClick:()=>n({steps:""})})]}):r(ct,{progress:u})]})}function Mp({steps:e,notes:t}){return t.some(o=>o.code==="no_steps")?"the whole trace":eo(e)}var $r="p.modtime.";function Vr(e){let t=new URLSearchParams(e.replace(/^#/,"")),o=p=>t.get($r+p)??"",n=(p,d)=>p.find(f=>f===o(d)),s=p=>Pt.filter(d=>o(p).split(",").includes(d)),i=p=>/^\d{1,13}(\.\d+)?$/.test(o(p))?Number(o(p)):null,a=p=>/^\d{1,13}$/.test(o(p))?Number(o(p)):null,l=n(Nt,"sort"),c=n(to,"view")??"tree",u=Ap(o("range"));return{recording:o("recording"),steps:o("steps"),rangeName:o("inRange"),clock:n(ro,"clock")??null,sort:l?{by:l,ascending:o("order")==="ascending"}:null,search:o("search"),focus:o("focus"),byClass:o("group")==="class",flat:o("flat")==="1",fold:o("fold")==="1",expansion:Fr(o("open")),searchExpansion:Fr(o("searchOpen")),classExpansion:Fr(o("classOpen")),selected:o("selected"),phase:n(M,"phase")??null,isPhaseOfLink:o("linkPhase")==="1",arrivals:0,view:c,hidesDetails:o("details")==="0",groupBy:n(Nn,"groupBy")??"name",kinds:s("kinds"),callKinds:s("callKinds"),filter:o("filter"),tableSort:o("tableSort"),openRow:o("row"),offset:Math.floor(i("offset")??0),range:c==="memory"?null:u,curveRange:c==="memory"?u:null,pick:Op(o("pick")),scrollPx:i("scroll"),closedTracks:o("closed").match(/\d+/g)?.map(Number)??[],zoomedFrame:i("zoom")??0,pickedFrame:i("frame"),showsPath:o("path")==="1",base:o("base"),device:o("device"),memoryTable:n(En,"memory")??"modules",memoryDepth:a("depth"),unfoldsMemory:o("unfold")==="1",moment:i("moment"),peakTflops:i("peak")||null}}function Sa(e,t){let o={recording:t.recording,steps:t.steps,inRange:t.rangeName,clock:t.clock,sort:t.sort?.by,order:t.sort?.ascending&&"ascending",search:t.search,focus:t.focus,group:t.byClass&&"class",flat:t.flat&&"1",fold:t.fold&&"1",open:Ar(t.expansion),searchOpen:Ar(t.searchExpansion),classOpen:Ar(t.classExpansion),selected:t.selected,phase:t.phase,linkPhase:t.isPhaseOfLink&&"1",view:t.view!=="tree"&&t.view,details:t.hidesDetails&&"0",groupBy:t.groupBy!=="name"&&t.groupBy,kinds:t.kinds.join(),callKinds:t.callKinds.join(),filter:t.filter,tableSort:t.tableSort,row:t.openRow,offset:t.offset>0&&String(t.offset),range:Pa(t.view==="memory"?t.curveRange:t.range),pick:t.pick&&Lp(t.pick),scroll:t.scrollPx?.toFixed(0),closed:t.closedTracks.join(),zoom:t.zoomedFrame>0&&String(t.zoomedFrame),frame:t.pickedFrame?.toString(),path:t.showsPath&&"1",base:t.base,device:t.device,memory:t.memoryTable!=="modules"&&t.memoryTable,depth:t.memoryDepth?.toString(),unfold:t.unfoldsMemory&&"1",moment:t.moment?.toFixed(3),peak:t.peakTflops?.toString()},n=(e.slice(1)||"modtime").split("&").filter(i=>!i.startsWith($r)),s=Object.entries(o).flatMap(([i,a])=>a?[new URLSearchParams({[$r+i]:a}).toString().replaceAll("+","%20")]:[]);return`#${[...n,...s].join("&")}`}function Ar({rows:e,subtrees:t}){let o=(n,s,i)=>[...n].map(([a,l])=>`${l?s:i}:${a.replace(/[%,]/g,encodeURIComponent)}`);return[...o(t,"O","C"),...o(e,"o","c")].join(",")}function Fr(e){let[t,o]=[new Map,new Map];for(let n of e.split(",")){let s=n.slice(0,2),i=n.slice(2).replace(/%25|%2C/g,decodeURIComponent);(s==="o:"||s==="c:")&&t.set(i,s==="o:"),(s==="O:"||s==="C:")&&o.set(i,s==="O:")}return{rows:t,subtrees:o}}function Lp(e){return e==="first match"?"first":"call"in e?String(e.call):[Pa(e.span),...e.lane===void 0?[]:[e.lane]].join()}function Op(e){if(e==="first")return"first match";if(/^\d{1,13}$/.test(e))return{call:Number(e)};let[,t,o,n]=/^(\d{1,13}\.\d+),(\d{1,13}\.\d+)(?:,(\d{1,9}))?$/.exec(e)??[];return t?{span:[Number(t),Number(o)],...n&&{lane:Number(n)}}:null}function Pa(e){return e?.map(t=>t.toFixed(3)).join()}function Ap(e){let[t=NaN,o=NaN]=e.split(",").map(Number);return Math.abs(t)<1e14&&o<1e14&&t<o?[t,o]:null}var Fp=300,Na=-1/0;function Ea(e){let[t,o]=E(()=>Vr(ye.location.hash)),n=F(t),s=a=>o(n.current=a);D(()=>{let a=({newURL:l})=>gt()&&s(Vr(new URL(l).hash));return ye.addEventListener("hashchange",a),()=>ye.removeEventListener("hashchange",a)},[]),D(()=>{let l=setTimeout(()=>Ir("replaceState",{...n.current,recording:n.current.recording||e}),Na+Fp-performance.now());return()=>clearTimeout(l)},[t,e]);let i=nt(a=>{let[l,c]=[n.current,wn(n.current,a)];xn(l,c)&&(Ir("replaceState",l),Ir("pushState",c)),s(c)},[]);return[t,i]}function Ir(e,t){let{history:o,location:n}=ye;if(!gt()||n.protocol==="about:")return;let s=new URL(Sa(n.hash,t),n.href);s.href!==n.href&&(o[e](o.state,"",s),Na=performance.now())}function Ma(e){let t=e.length<3?0:Math.min(...e.slice(-3));return Math.min(Math.max(50*t,5e3),12e4)}function La(){let[e,t]=Vp(),{data:o,error:n,isLoading:s}=ut(Tn,[e]),i=F(0),a=F([]);return D(()=>{if(N)return;if(s){i.current=performance.now();return}let l=performance.now()-i.current;a.current=[...a.current,l].slice(-3);let u=setInterval(()=>{!document.hidden&&gt()&&t()},Ma(a.current));return()=>clearInterval(u)},[s]),{listing:o,error:n,reload:t}}function Vp(){let[e,t]=E(0),o=nt(()=>t(n=>n+1),[]);return D(()=>{Object.assign(window.frameElement??{},{reload:o})},[]),[e,o]}function Oa(){let{listing:e,error:t,reload:o}=La(),[n,s]=Ea(!N&&e?.default||"");D(()=>{e?.has_diff&&!n.recording&&s({view:"diff"})},[e]);let i=t??Ip(e);if(!e?.recordings.length)return i?r(et,{title:"The recordings cannot be listed",message:i.message,children:r(pt,{onClick:o})}):e?r(yn,{listing:e}):r(ct,{});let a=!N&&n.recording||e.default,l=e.recordings.find(({id:c})=>c===a);return l?r(Ra,{listing:e,recording:l,choices:n,update:c=>{s({recording:l.id}),s(c)},listingError:i}):r(et,{title:"This recording is not in the log directory",message:n.recording,children:[r(C,{label:"Show newest",onClick:()=>s(St(""))}),r("select",{"aria-label":"Another recording",onChange:c=>s(St(c.currentTarget.value)),children:[r("option",{value:"",children:"Choose another\u2026"}),e.recordings.map(({id:c,is_unreadable:u})=>r("option",{value:c,children:lt(x(c),u)},c))]})]})}function Ip(e){return e?.problems.length?new Error(e.problems.join(" ")):void 0}var Aa=`.canvas {
  position: relative;
  flex: 1;
  min-height: 120px;
  border-top: 1px solid var(--line);
}
.canvas > [role="application"] {
  position: absolute;
  inset: 0;
  overflow: hidden auto;
}
/* A canvas is busy for as long as it is dragged, so it must not fade. */
.canvas[aria-busy="true"]::after {
  content: "";
  position: absolute;
  inset: -2px 0 auto;
  height: 3px;
  background: repeating-linear-gradient(to right, var(--accent) 0 24px, transparent 0 40px);
  animation: appear 0s 250ms backwards;
  pointer-events: none;
}
.canvas canvas {
  position: sticky;
  top: 0;
  display: block;
  touch-action: pan-y;
}
.hover {
  position: absolute;
  max-width: 45%;
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
}
.hover b {
  display: block;
}
/* Its height is fixed, so that picking a box does not move the others. */
.picked {
  align-content: center;
  height: 76px;
  overflow: auto;
}
.picked code {
  flex-basis: 100%;
  max-height: 36px;
  overflow: auto;
  line-height: 18px;
  overflow-wrap: anywhere;
}
.picked .button {
  height: 26px;
  border: 1px solid var(--border);
}

.step-bars {
  display: grid;
  gap: 6px;
}
.step-bars b {
  color: var(--text);
}
.bars {
  display: flex;
  gap: min(4px, 0.2%);
  height: var(--bars-height, 130px);
}
.bars button {
  opacity: 1;
  display: flex;
  flex: 1;
  align-items: end;
  min-width: 0;
}
.bars button:enabled:hover {
  background: var(--hover);
}
.bars .outlier {
  box-shadow: 0 3px var(--danger);
  color: var(--danger);
}
.stack {
  display: flex;
  flex-direction: column-reverse;
  width: 100%;
  height: max(var(--share) * 100%, 1px);
  overflow: hidden;
  border-radius: 2px;
}
.stack > span {
  background: var(--colour);
}
.bars.rows {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0 10px;
  height: auto;
}
.rows button {
  display: grid;
  grid-column: span 3;
  grid-template-columns: subgrid;
  align-items: center;
  height: 24px;
  box-shadow: none;
  text-align: left;
  white-space: nowrap;
}
.rows .outlier {
  box-shadow: none;
}
.rows .stack {
  flex-direction: row;
  width: calc(var(--share) * 100%);
  height: 14px;
}
.rows .quantity {
  text-align: right;
}
.step-bars .legend {
  margin: 0;
}
`;var Fa=`:root {
  color-scheme: light;
  --background: #ffffff;
  --surface: #f6f7f9;
  --hover: #f0f2f5;
  --selected: #e4eefb;
  --line: #e2e5ea;
  --border: #c9ced6;
  --text: #1c2128;
  --muted: #555e6b;
  --accent: #1760b8;
  --danger: #b3261e;
  --success: #106b4f;
  --hot: #e5484d;
  --mark: #ffe58a;
  --forward: #3d86dd;
  --backward: #ef8427;
  --recompute: #9a6fdc;
  --communication: #21a583;
  --sync: #b5476f;
  --outside: #a3abb7;
  --data: #e2b52c;
  --optimizer: #d9679b;
  --compute: #4b5f7d;
  --copy: var(--recompute);
  --host: #d4573b;
  --gap: #45b8d9;
  --unexplained: #9c9420;
  --shadow: 0 6px 24px rgb(0 0 0 / 16%);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
:root.dark {
  color-scheme: dark;
  --background: #303030;
  --surface: #383838;
  --hover: #3c3c3c;
  --selected: #31435a;
  --line: #454545;
  --border: #5e5e5e;
  --text: #f0f0f0;
  --muted: #c0c3c8;
  --accent: #94c2ff;
  --danger: #ffb4ab;
  --success: #7fdcbc;
  --hot: #e5484d;
  --mark: #6e5a12;
  --forward: #5a9cea;
  --backward: #f29444;
  --recompute: #b08ce8;
  --communication: #3bbd9b;
  --sync: #dc7799;
  --outside: #858b94;
  --data: #e0bb4a;
  --optimizer: #e482ae;
  --compute: #a9bcd9;
  --host: #ee7a5f;
  --gap: #2aa3c7;
  --unexplained: #c4bc4a;
  --shadow: 0 6px 24px rgb(0 0 0 / 50%);
}
* {
  box-sizing: border-box;
}
html,
body,
main {
  height: 100%;
  margin: 0;
}
body {
  background: var(--background);
  color: var(--text);
  font:
    13px/1.4 Roboto,
    system-ui,
    sans-serif;
  font-variant-numeric: tabular-nums;
}
h1,
h2,
h3,
p,
ul,
dl,
dd {
  margin: 0;
  padding: 0;
}
b,
strong {
  font-weight: 500;
}
ul {
  list-style: none;
}
button,
input,
select {
  color: inherit;
  font: inherit;
}
button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
button:disabled {
  cursor: default;
  opacity: 0.45;
}
code,
pre,
kbd {
  font: 12px/1.6 var(--mono);
}
kbd {
  min-width: 20px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
  text-align: center;
}
mark {
  border-radius: 2px;
  background: var(--mark);
  color: var(--text);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.icon {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.4;
}
.unseen {
  position: absolute;
  clip-path: inset(50%);
}
.tooltips-closed [role="tooltip"] {
  visibility: hidden !important;
  transition: none !important;
}
.spacer {
  flex: 1;
}
.unit,
.zero {
  color: var(--muted);
}
.forward {
  --colour: var(--forward);
}
.backward {
  --colour: var(--backward);
}
.recompute {
  --colour: var(--recompute);
}
.communication {
  --colour: var(--communication);
}
.sync {
  --colour: var(--sync);
}
.data {
  --colour: var(--data);
}
.optimizer {
  --colour: var(--optimizer);
}
.compute {
  --colour: var(--compute);
}
.copy {
  --colour: var(--copy);
}
.host {
  --colour: var(--host);
}
.gap {
  --colour: var(--gap);
}
.unexplained {
  --colour: var(--unexplained);
}
.before_recording {
  --colour: var(--border);
}
.idle {
  --colour: var(--line);
}
.outside,
.other,
.self {
  --colour: var(--outside);
}
.phase-bar {
  display: flex;
  height: 8px;
  overflow: hidden;
  border-radius: 2px;
}
.phase-bar > span {
  background: var(--colour);
}
`;var $a=`.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  padding: 0 10px;
  border-radius: 6px;
  white-space: nowrap;
}
.button .icon {
  color: var(--muted);
}
a.button {
  color: inherit;
  text-decoration: none;
}
.button:hover:not(:disabled) {
  background: var(--hover);
}
.button[aria-pressed="true"]:enabled,
.button[aria-pressed="true"] .icon,
.switch [aria-pressed="true"] {
  background: var(--selected);
  color: var(--accent);
}
.link {
  color: var(--accent);
  text-align: left;
}
.link:hover {
  text-decoration: underline;
}

.picker {
  display: flex;
  align-items: center;
  gap: 8px;
}
.picker > label {
  color: var(--muted);
}
select,
.select {
  min-width: 64px;
  max-width: 260px;
  height: 30px;
  padding: 0 26px 0 10px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  appearance: none;
  background: var(--background) no-repeat right 6px center / 16px;
  background-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M5 6.5l3 3 3-3' fill='none' stroke='%23888f99' stroke-width='1.5'/%3E%3C/svg%3E");
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: pointer;
}

.switch {
  display: flex;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: var(--background);
}
.switch button {
  height: 28px;
  padding: 0 14px;
  font-weight: 500;
}

.search {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 280px;
  height: 30px;
  margin-right: 8px;
  padding: 0 6px 0 8px;
  border: 1px solid var(--border);
  border-radius: 6px;
  color: var(--muted);
  white-space: nowrap;
}
.search:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.search input {
  flex: 1;
  min-width: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
}
.search ::placeholder {
  color: var(--muted);
}

progress {
  width: 160px;
  height: 6px;
  overflow: hidden;
  border: 0;
  border-radius: 3px;
  appearance: none;
  background: var(--line);
}
.loading progress {
  width: 320px;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: var(--forward);
  transition: width 400ms linear;
}
progress::-moz-progress-bar {
  background: var(--forward);
}
[aria-expanded="true"] .icon-chevron {
  rotate: 90deg;
}
[aria-sort="ascending"] .icon {
  rotate: 180deg;
}
.pager {
  display: flex;
  align-items: center;
  gap: 6px;
}
.pager input {
  width: 64px;
  height: 30px;
  padding: 0 6px;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: none;
}
`;var Va=`.top-bar,
.toolbar,
.trail,
.notes,
.selection-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  padding: 8px 20px;
}
.warning {
  color: var(--danger);
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 22px;
  margin-top: 9px;
  color: var(--muted);
}
.swatch::before {
  content: "";
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 7px;
  border-radius: 2px;
  background: var(--colour);
}
.legend .quantity {
  margin-left: 2px;
  color: var(--text);
  font-weight: 500;
}

.verdict {
  overflow-wrap: anywhere;
}
.verdict > span {
  margin-right: 6px;
  font-size: 14px;
}
.verdict small {
  display: inline-block;
  font-size: 12px;
}

.notes {
  gap: 2px 24px;
  padding-block: 3px 0;
  color: var(--muted);
}
.notes li {
  display: flex;
  gap: 6px;
  overflow-wrap: anywhere;
}
.notes .icon {
  margin-top: 1px;
}
.toolbar {
  gap: 4px 2px;
  padding-block: 10px;
}
.hint {
  color: var(--muted);
}

.notice {
  display: grid;
  gap: 14px;
  width: min(680px, 100%);
  margin: 0 auto;
  padding: 14vh 20px 0;
  font-size: 14px;
}
.notice :is(h1, h2, .title) {
  font-size: 22px;
  font-weight: 500;
}
.notice pre,
.notice .cause {
  margin: 0;
  padding: 14px 16px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
  font: 13px/1.7 var(--mono);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.notice h2,
.fused {
  overflow-wrap: anywhere;
}
.fused li {
  padding-top: 6px;
}
.notice .notes {
  padding: 0;
}
.notice .button {
  margin-right: 8px;
  border: 1px solid var(--border);
}
/* A quick answer should not flash a message first. */
.loading {
  color: var(--muted);
  justify-items: center;
  animation: appear 0s 250ms backwards;
}
.loading .title {
  font: inherit;
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
.answer {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
/* A quick answer should not make the old one flicker first. */
.answer[aria-busy="true"],
.recording[aria-busy="true"] > :not(.top-bar, .view-bar, .notice, dialog) {
  opacity: 0.5;
  transition: opacity 0s 250ms;
}
/* What is around it has faded already. */
.answer[aria-busy="true"] .answer,
.recording[aria-busy="true"] > * .answer {
  opacity: 1;
}
.toolbar.spaced {
  gap: 6px 10px;
}
.toolbar.spaced .search {
  width: 190px;
  margin: 0;
}
.toolbar.spaced .switch button {
  padding: 0 9px;
  font-weight: 400;
}
.answer > .notes {
  padding-block: 0 8px;
}
.figures {
  display: grid;
  grid-template-columns: 74px 1fr;
  gap: 2px 8px;
}
.figures dt {
  color: var(--muted);
}
.headline {
  display: grid;
  flex: none;
  gap: 6px;
  padding: 4px 20px 8px;
  overflow-wrap: anywhere;
}
`;var Ia=`.empty {
  flex: 1;
  padding: 40px 20px;
  border-top: 1px solid var(--line);
  color: var(--muted);
  text-align: center;
}
.table {
  flex: 1;
  min-height: 100px;
  overflow: auto;
  border-top: 1px solid var(--line);
  container-type: inline-size;
  scroll-padding-top: 34px;
}
.table table {
  width: 100%;
  border-spacing: 0;
}
.table :is(th, td) {
  height: 28px;
  padding: 0 8px;
  background: var(--background);
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
.table tr > :last-child {
  padding-right: 20px;
}
.table .text {
  text-align: left;
}
.table thead th {
  position: sticky;
  top: 0;
  z-index: 2;
  height: 32px;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
  font-weight: 500;
}
.table thead th:first-child {
  left: 0;
  z-index: 3;
  width: 30%;
  min-width: 190px;
  padding-left: 36px;
}
.table thead [aria-sort],
.table thead button:hover {
  color: var(--text);
}
.table thead .icon {
  position: absolute;
  top: 8px;
  width: 11px;
}
.table tbody th {
  position: sticky;
  left: 0;
  z-index: 1;
  max-width: 0;
  padding-left: calc(16px + var(--depth) * 14px);
}
.table tbody th button {
  display: flex;
  align-items: center;
  gap: 4px;
  max-width: 100%;
}
.table tbody th button:not(:has(.icon)) {
  padding-left: 20px;
}
.table tbody th .icon {
  color: var(--muted);
}
.table tbody th span,
.clipped {
  overflow: hidden;
  text-overflow: ellipsis;
}
.clipped {
  display: block;
}
/* Figures get all the room that they need, and the text columns share the rest. */
.table td:has(> .clipped) {
  width: 12%;
  min-width: 96px;
  max-width: 0;
}
.table td:has(> .clipped.path) {
  width: 20%;
  min-width: 120px;
}
.clipped.path {
  direction: rtl;
}
.table .entry {
  cursor: pointer;
}
.table .entry:hover > * {
  background: var(--hover);
}
.table .entry:has([aria-expanded="true"]) > * {
  background: var(--selected);
}
.table .unit {
  display: inline-block;
  width: 17px;
  font-size: 12px;
  text-align: left;
}
.table .size .unit {
  width: 23px;
}
.meter {
  display: inline-block;
  width: 54px;
  padding: 1px 4px;
  border-radius: 3px;
  background: linear-gradient(to left, var(--selected) calc(var(--share) * 100%), transparent 0);
}
.table .opened > td {
  padding: 0;
  background: var(--surface);
  text-align: left;
  white-space: normal;
}
.opened > td > div {
  position: sticky;
  left: 0;
  display: grid;
  justify-items: start;
  gap: 6px;
  width: 100cqw;
  padding: 10px 20px 12px 36px;
  overflow-wrap: anywhere;
}
.links {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.opened code:empty {
  display: none;
}
.more {
  position: sticky;
  left: 0;
  padding: 10px 36px;
}
.totals,
.picked {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 24px;
  min-height: 39px;
  padding: 4px 20px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.totals {
  color: var(--muted);
}
.totals b {
  color: var(--text);
}
`;var Ua=`.memory-chart {
  display: flex;
  flex: none;
  flex-direction: column;
  height: clamp(170px, 32vh, 340px);
}
.memory-chart .legend {
  margin: 2px 20px 8px;
}
`;var Da=`.detail .notes {
  padding: 4px 0 0;
}
.detail {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 6px;
  width: clamp(280px, 25%, 440px);
  padding: 2px 16px 16px;
  overflow: auto;
  border: solid var(--line);
  border-width: 1px 0 0 1px;
  overflow-wrap: anywhere;
}
.detail > *,
.detail .answer {
  flex: none;
}
.detail header {
  display: flex;
  align-items: center;
  margin-right: -10px;
}
.detail h2 {
  flex: 1;
  font-size: 15px;
  font-weight: 500;
}
.detail h2.owner {
  flex: none;
  margin-top: 8px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
.code-figures {
  display: grid;
  justify-items: start;
  gap: 6px;
}
.code-figures .button {
  border: 1px solid var(--border);
}
.detail h3 {
  margin-top: 12px;
  font-size: 13px;
  font-weight: 500;
}
.detail code {
  display: block;
  color: var(--muted);
  font-size: 11px;
  white-space: pre-wrap;
}
.detail .bars {
  --bars-height: 56px;
}
.detail .legend {
  gap: 2px 14px;
}
.held-up .legend {
  margin-top: 2px;
}
.what-if .question {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 8px;
}
.what-if .switch button {
  height: 24px;
  padding: 0 10px;
}
.what-if .switch button + button {
  border-left: 1px solid var(--border);
}
.what-if .answer {
  gap: 4px;
  margin-top: 8px;
  padding: 8px 10px;
  border-radius: 6px;
  background: var(--surface);
}
.what-if .gain {
  display: inline-block;
}
.what-if .notes {
  padding: 0;
}
.what-if :is(small, .notes) {
  font-size: 12px;
}
.causes {
  display: grid;
  gap: 4px;
}
.causes h3 {
  margin-top: 16px;
  padding-bottom: 3px;
  border-bottom: 2px solid var(--colour);
}
.causes table {
  width: 100%;
  border-spacing: 0 1px;
  font-size: 12px;
}
.causes caption {
  padding: 2px 0;
  color: var(--muted);
  text-align: left;
}
.causes caption .link {
  float: right;
}
.causes th {
  width: 100%;
  max-width: 0;
  padding: 1px 4px;
  overflow: hidden;
  background: linear-gradient(
    to right,
    color-mix(in srgb, var(--colour) 22%, transparent) calc(var(--share) * 100%),
    transparent 0
  );
  font-weight: 400;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.causes td {
  padding-left: 8px;
  text-align: right;
  white-space: nowrap;
}
.causes td:last-child {
  min-width: 58px;
}
.detail .notice {
  padding: 20px 0;
  font-size: 13px;
}
.detail .notice .title {
  font-size: 13px;
}
.detail .loading progress {
  width: 100%;
}
.causes th .link {
  display: block;
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
}
`;var Ba=`.slower {
  color: var(--danger);
}
.faster {
  color: var(--success);
}
select.wide {
  max-width: min(560px, 70vw);
}
.answer > .headline:first-child {
  padding-top: 8px;
}
.measures {
  display: flex;
  flex-wrap: wrap;
  gap: 0 40px;
  font-size: 18px;
}
.measures .hint:not([title]) {
  font-size: 13px;
}
.headline ol {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 2px 16px;
  margin: 0;
  padding: 0;
}
.headline li {
  display: grid;
  grid-column: span 2;
  grid-template-columns: subgrid;
}
`;var Wa=`.finding .button {
  height: 26px;
  border: 1px solid var(--border);
}
.finding {
  display: grid;
  gap: 6px;
  margin-bottom: 12px;
  padding: 12px 16px;
  border: 1px solid var(--line);
  border-left: 3px solid var(--data);
  border-radius: 6px;
  overflow-wrap: anywhere;
}
.finding :is(header, footer) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
}
.finding h3 {
  flex: 1 1 auto;
  font-size: 14px;
  font-weight: 500;
}
.finding .overlap {
  font-size: 12px;
}
`;var Ha=`.launches {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.launches > div {
  max-height: 240px;
  overflow: auto;
}
`;var Ka=`.overview {
  flex: 1;
  overflow: auto;
}
.overview > .verdict {
  padding: 14px 20px 0;
}
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr));
  align-items: start;
  gap: 28px 48px;
  max-width: 1500px;
  padding: 18px 20px;
}
.columns > div {
  display: grid;
  gap: 28px;
}
.columns section {
  display: grid;
  gap: 8px;
}
.columns h2 {
  font-size: 15px;
  font-weight: 500;
}
.columns .phase-bar {
  height: 14px;
}
.columns .legend {
  margin: 0;
}
.columns .notes {
  padding: 4px 0 0;
}
.columns .notice {
  padding: 20px 0;
  font-size: 13px;
}
.columns .notice .title {
  font-size: 13px;
}
`;var za=`.headline .button {
  height: 26px;
  margin-left: 8px;
  border: 1px solid var(--border);
  color: var(--text);
}

.ranks {
  padding: 12px 0 24px;
  overflow: auto;
}
.ranks h2 {
  font-size: 15px;
  font-weight: 500;
}
.ranks > h2,
.ranks > section:not(.headline) > h2 {
  padding: 18px 20px 6px;
}
.ranks h2 .hint {
  margin-left: 8px;
  font-size: 13px;
  font-weight: 400;
}
.ranks .table {
  min-height: 0;
  max-height: 320px;
}
.ranks .table thead th:first-child {
  width: auto;
}
.heat-map {
  display: grid;
  grid-template-columns: fit-content(28%) 1fr;
  gap: 12px;
  padding: 0 20px;
}
.heat-map ol {
  min-width: 0;
  margin: 0;
  padding: var(--ruler) 0 0;
  list-style: none;
}
.heat-map li {
  display: flex;
  justify-content: flex-end;
  height: var(--row);
  overflow: hidden;
  white-space: nowrap;
}
.heat-map .canvas {
  min-height: 0;
  border: 0;
}
.heat-map .hover {
  z-index: 4;
}
`;var Ga=`.path-legend {
  margin: 0;
  padding: 0 20px 8px;
}
.toolbar.spaced.timeline-tools {
  column-gap: 2px;
}
.timeline-tools .button {
  padding: 0 6px;
}
.toolbar.spaced.timeline-tools .search {
  width: 176px;
}
.timeline-tools > .hint,
.matches > span {
  padding: 0 8px;
  white-space: nowrap;
}
.matches {
  display: flex;
  align-items: center;
}
`;var qa=`.grid {
  /* A deep tree indents less, to leave room for its names. */
  --indent: clamp(4px, 10cqw / var(--deepest), 16px);
  display: grid;
  flex: 1;
  grid-template-columns: minmax(min-content, 1fr);
  grid-template-rows: 32px max-content 32px;
  min-height: 120px;
  overflow: auto;
  overflow-anchor: none;
  border-top: 1px solid var(--line);
}
.grid[aria-activedescendant]:focus-visible {
  outline: 0;
}
.body {
  position: relative;
}
.row {
  display: grid;
  grid-template-columns: var(--columns);
  padding-right: 12px;
  background: var(--background);
}
/* Names stay in sight when a narrow window scrolls sideways. */
.row .cell.name {
  position: sticky;
  left: 0;
  z-index: 1;
  border-left: 12px solid transparent;
  background: inherit;
}
.body .row {
  position: absolute;
  inset-inline: 0;
  height: var(--row-height);
  cursor: default;
  user-select: none;
}
.body .row:hover {
  background: var(--hover);
}
.body .row[aria-selected="true"] {
  background: var(--selected);
}
.grid:focus .row[aria-selected="true"] .name {
  border-image: linear-gradient(to right, var(--accent) 3px, transparent 0) 0 0 0 12 / 0 0 0 12px;
}
.row.kind-outside[aria-level="1"]:not([aria-posinset="1"]) {
  border-top: 1px solid var(--line);
}
.header,
.footer {
  position: sticky;
  z-index: 2;
  font-weight: 500;
}
.header {
  top: 0;
  z-index: 3;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
}
.footer {
  bottom: 0;
  border-top: 1px solid var(--border);
}

.cell {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: flex-end;
  min-width: 0;
  padding: 0 8px;
  white-space: nowrap;
}
.cell:is(.name, .share, .self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-start;
}
.cell.total {
  font-weight: 500;
}
.cell.calls,
.cell.parameters,
.cell.covered,
.cell.reason,
.never-ran {
  color: var(--muted);
}
/* In a narrow column, it must fit on the two lines that a row has room for. */
.cell.reason:is(.forward, .backward) {
  padding-right: 0;
}
.cell.reason {
  font-size: 12px;
  font-style: italic;
}
.kind-part .label,
.kind-gathered .label {
  color: var(--muted);
  font-style: italic;
}
.kind-range .label,
.kind-function .label {
  font-style: italic;
}
.name .kind {
  flex: none;
  margin-right: 6px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
}
.kind-range .kind {
  border-color: var(--accent);
  color: var(--accent);
}
.cell.spanning {
  justify-content: flex-start;
}
.cell .quantity {
  flex: none;
  min-width: 58px;
  text-align: right;
}
.cell .unit {
  display: inline-block;
  width: 17px;
  text-align: left;
  font-size: 12px;
  font-weight: 400;
}
.cell:is(.parameters, .flops, .rate) .quantity {
  min-width: 0;
}
.cell:is(.parameters, .flops, .rate) .unit {
  width: 11px;
}
.fill {
  width: calc(var(--share) * (100% - 64px));
  height: 8px;
  margin-left: 6px;
  border-radius: 2px;
  background: var(--colour);
}
.cell.critical {
  isolation: isolate;
}
/* It lies behind the figure, so it keeps its room when the other bars give way. */
.held {
  position: absolute;
  inset: 5px auto 5px 6px;
  z-index: -1;
  width: calc(var(--share) * (100% - 8px));
  border-radius: 2px;
  background: color-mix(in srgb, var(--hot) 24%, transparent);
}
.percentage {
  flex: none;
  width: 44px;
  text-align: right;
}
.cell .phase-bar {
  flex: 1;
  margin-left: 10px;
}

.body .name {
  padding-left: 0;
  overflow: hidden;
}
/* One guide line for each ancestor. */
.body .name::before {
  content: "";
  flex: none;
  align-self: stretch;
  width: min(var(--depth) * var(--indent), 60%);
  background: linear-gradient(
      to right,
      transparent 75%,
      var(--line) 0 calc(75% + 1px),
      transparent 0
    )
    0 0 / var(--indent);
}
.twisty {
  display: grid;
  flex: none;
  align-self: stretch;
  place-items: center;
  width: 25px;
  color: var(--muted);
}
[aria-expanded] .twisty {
  cursor: pointer;
}
.label,
.class-name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
/* The end of a path says more than its start. */
.label.path {
  direction: rtl;
}
[aria-expanded] .label {
  font-weight: 500;
}
/* It gets only the room that the label leaves. */
.class-name {
  flex: 1 1 0;
  max-width: max-content;
}
.rest {
  flex: none;
}
.class-name,
.rest {
  margin-left: 8px;
  color: var(--muted);
  font-size: 12px;
}
.count {
  margin-left: 8px;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 9px;
  color: var(--muted);
  font-size: 11px;
}

.header button {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 3px;
  height: 100%;
}
.header :is(.self, .forward, .backward, .recompute, .communication) button {
  min-width: 58px;
}
.header button:hover,
.header [aria-sort] {
  color: var(--text);
}
.header .icon {
  order: 1;
  width: 13px;
  margin-right: -16px;
}
.header [role="tooltip"] {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  width: max-content;
  max-width: 280px;
  padding: 7px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  font-weight: 400;
  white-space: normal;
  visibility: hidden;
}
.header .name [role="tooltip"] {
  right: auto;
  left: 0;
}
.header button:is(:hover, :focus-visible) + [role="tooltip"] {
  visibility: visible;
  transition: visibility 0s 300ms;
}

/* A chosen phase is what the other views are about, so its cell in the selected row is marked. */
[data-phase="forward"] [aria-selected="true"] .forward,
[data-phase="backward"] [aria-selected="true"] .backward,
[data-phase="recompute"] [aria-selected="true"] .recompute,
[data-phase="communication"] [aria-selected="true"] .communication {
  box-shadow: inset 0 -2px var(--colour);
}

[data-phase="forward"] .self {
  --colour: var(--forward);
}
[data-phase="backward"] .self {
  --colour: var(--backward);
}
[data-phase="recompute"] .self {
  --colour: var(--recompute);
}

/* Without bars, figures and titles line up on the right. */
.tight .fill {
  display: none;
}
.tight .cell:is(.self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-end;
}
.tight .cell.reason {
  line-height: 1;
  white-space: normal;
}
`;var Xa=`.divider {
  height: 18px;
  margin: 0 2px;
  border-left: 1px solid var(--line);
}

.step-summary {
  display: grid;
  grid-template-columns: minmax(200px, auto) 1fr;
  align-items: center;
  gap: 18px;
  padding: 6px 20px 2px;
}
.step-summary h1 {
  font-size: 20px;
  font-weight: 500;
  line-height: 1.2;
}
.step-summary h1 .unit {
  font-size: 14px;
}
.step-summary small {
  display: block;
  max-width: 50vw;
  overflow-wrap: anywhere;
  color: var(--muted);
  font-size: 12px;
  font-weight: 400;
}
.step-summary .phase-bar {
  gap: 2px;
  height: 10px;
  margin-top: 4px;
  border-radius: 4px;
}
.step-summary .legend {
  column-gap: 14px;
  margin-top: 5px;
  font-size: 12px;
}
.toolbar.tree-tools {
  padding-block: 4px;
}
.tree-tools .search {
  flex: 1 0 150px;
  max-width: 280px;
  margin-right: 4px;
}
.tree-tools .button {
  padding: 0 7px;
}
.tree-tools .pager input {
  width: 52px;
}
.step-summary + .verdict {
  padding: 2px 20px 0;
}
.step-summary ~ .notes {
  font-size: 12px;
}
.trail {
  padding-top: 0;
}
.trail button + button::before {
  content: "\u203A" / "";
  display: inline-block;
  margin: 0 8px;
  color: var(--muted);
}
.trail [aria-current] {
  color: var(--text);
  font-weight: 500;
}
.selection-bar {
  flex: none;
  min-height: 39px;
  padding-block: 4px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.selection-bar code {
  flex: 1;
  overflow-wrap: anywhere;
}
.earlier {
  padding: 6px 20px;
  border-top: 1px solid var(--line);
}
.earlier b {
  color: var(--text);
}
.tree-and-detail {
  display: flex;
  flex: 1;
  min-height: 120px;
}
.tree {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  container-type: inline-size;
}
@media (width < 1000px) {
  .tree-and-detail {
    flex-direction: column;
  }
  .tree-and-detail:has(.detail) {
    min-height: 560px;
  }
  .tree {
    min-height: 0;
  }
}
@media (width < 1000px) {
  .detail {
    width: auto;
    height: 260px;
  }
}
`;var Ya=`#step-list,
#range-list,
dialog {
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--background);
  box-shadow: var(--shadow);
  color: inherit;
}
#step-list {
  width: max-content;
  min-width: 180px;
  max-height: 60vh;
  margin: 0;
  padding: 6px;
}
#step-list > div {
  display: flex;
  padding: 0 10px 0 6px;
  border-radius: 6px;
}
#step-list > div:hover {
  background: var(--hover);
}
#step-list label {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  height: 28px;
  padding-right: 12px;
  white-space: nowrap;
  accent-color: var(--accent);
}
#range {
  max-width: 180px;
}
#range-list {
  width: 340px;
  margin: 0;
  padding: 6px;
}
#range-list .search {
  width: auto;
  margin: 0 0 6px;
}
#range-list ul {
  max-height: 50vh;
  overflow: auto;
}
#range-list button {
  width: 100%;
  padding: 5px 8px;
  border-radius: 6px;
  text-align: left;
  overflow-wrap: anywhere;
}
#range-list button:hover {
  background: var(--hover);
}
#range-list [aria-current="true"] {
  background: var(--selected);
  color: var(--accent);
}
#range-list p:not(:empty) {
  padding: 5px 8px;
}

dialog[open] {
  display: grid;
  grid-template-columns: 340px minmax(260px, 440px);
  gap: 32px;
  padding: 22px 28px;
}
dialog::backdrop {
  background: rgb(0 0 0 / 35%);
}
dialog form {
  position: absolute;
  top: 12px;
  right: 12px;
}
dialog h2 {
  margin-bottom: 10px;
  font-size: 15px;
  font-weight: 500;
}
dialog p,
dialog dd {
  color: var(--muted);
}
dialog p {
  margin-bottom: 8px;
}
dialog dl > div {
  display: grid;
  grid-template-columns: 116px 1fr;
  padding: 3px 0;
}
dialog dt {
  display: flex;
  align-items: start;
  gap: 4px;
}
.recording {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.top-bar {
  gap: 8px 20px;
  padding-block: 5px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
/* The cycle's date is cut short, and then the names, so that the bar needs no second line. */
@media (width >= 1200px) {
  .top-bar {
    flex-wrap: nowrap;
    column-gap: 14px;
  }
  .top-bar > :is(.picker, .link, .switch) {
    flex: none;
  }
  .top-bar > .picker:has(#run, #worker) {
    flex-shrink: 1;
    min-width: 0;
  }
  .top-bar > .picker:has(#cycle) {
    flex: 1000 0 120px;
    min-width: 0;
    max-width: max-content;
  }
}
.listing-error:not(:empty) {
  padding: 4px 20px;
}
.view-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 10px;
  padding: 0 20px 0 8px;
  border-bottom: 1px solid var(--line);
}
.view-bar nav button {
  height: 36px;
  padding: 0 12px;
  color: var(--muted);
  font-weight: 500;
}
.view-bar nav button:hover {
  color: var(--text);
}
.view-bar nav [aria-current] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--text);
}
.subject {
  display: flex;
  flex: 1 1 160px;
  justify-content: flex-end;
  gap: 10px;
  min-width: 0;
}
.subject > .link {
  flex: none;
}
.chip {
  display: flex;
  align-items: center;
  min-width: 0;
  height: 30px;
  padding-left: 10px;
  border-radius: 6px;
}
.chip,
select.is-set,
.select.is-set {
  background-color: var(--selected);
  color: var(--accent);
}
.chip > span {
  overflow: hidden;
  direction: rtl;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.chip button {
  display: flex;
  padding: 7px;
}
`;var ja=[Fa,$a,Va,Ia,Aa,Ya,Ua,Da,Ba,Wa,Ha,Ka,za,Ga,qa,Xa].join(`
`);function Za(){if(N){let o=matchMedia("(prefers-color-scheme: dark)"),n=()=>document.documentElement.classList.toggle("dark",o.matches);o.onchange=n,n();return}let{body:e}=ye.document,t=()=>{document.documentElement.classList.toggle("dark",e.classList.contains("dark-mode"))};new MutationObserver(t).observe(e,{attributeFilter:["class"]}),t()}A.requestAnimationFrame=e=>queueMicrotask(e);function tu(){let e=document.createElement("style");e.textContent=ja,document.head.append(e),document.title||="modtime",document.documentElement.lang="en",window.frameElement?.setAttribute("title","modtime"),Za(),rn(r(Oa,{}),document.body.appendChild(document.createElement("main")))}N&&tu();export{tu as render};
